#include "app/control/network/place.h"

#include <QNetworkInterface>

#include "core/rules/text.h"

namespace gomoku {

HostPlace HostPlace::withEnvironment() const {
    HostPlace place = *this;
    if (address.isEmpty()) place.address = qEnvironmentVariable("GOMOKU_LISTEN");
    if (!port) place.port = parseNumber<std::uint16_t>(qgetenv("GOMOKU_PORT").toStdString());
    return place;
}

std::vector<remote::Address> addressesOfThisMachine() {
    std::vector<remote::Address> addresses;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (entry.ip().protocol() != QAbstractSocket::IPv4Protocol) continue;
            addresses.push_back({entry.ip().toString().toStdString(),
                                 adapter.humanReadableName().toStdString(),
                                 adapter.type() == QNetworkInterface::Wifi});
        }
    }
    return addresses;
}

}  // namespace gomoku
