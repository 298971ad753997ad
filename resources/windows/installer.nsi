; The installer, for one user. scripts/package-windows defines VERSION, STAGE and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gomoku"
!define MEMENTO_REGISTRY_ROOT HKCU
!define MEMENTO_REGISTRY_KEY "${UNINSTALL_KEY}"

!include MUI2.nsh
!include Memento.nsh
!include associations.nsh

Name "$(ProgramName)"
BrandingText "Gomoku ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Gomoku"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Gomoku 五子棋"
VIAddVersionKey FileDescription "The installer of Gomoku"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Gomoku authors. MIT licence."

!define MUI_ICON "..\icons\rendered\gomoku.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\gomoku.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses between them.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text ProgramName "Gomoku" "五子棋"
!insertmacro Text RecordName "Gomoku record" "五子棋棋谱"
!insertmacro Text DesktopShortcut "A shortcut on the desktop" "桌面快捷方式"
!insertmacro Text OpenPsq "Open Piskvork games (.psq)" "关联 Piskvork 棋谱（.psq）"
!insertmacro Text OpenLib "Open RenLib libraries (.lib)" "关联 RenLib 棋谱库（.lib）"
!insertmacro Text OpenSgf "Open .sgf, which Go programs also use" "关联 .sgf 棋谱（围棋软件也用此格式）"
!insertmacro Text StillRunning "Gomoku is running. Close it, and then try again." "五子棋正在运行。请先关闭，然后重试。"
!insertmacro Text GamesStay "Gomoku will be removed. Your games, progress and settings stay." \
    "即将卸载五子棋。你的棋谱、学习进度和设置都会保留。"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAllClosed
    !insertmacro WaitUntilClosed gomoku.exe
    !insertmacro WaitUntilClosed gomoku-cli.exe
    !insertmacro WaitUntilClosed pbrain-gomoku.exe
!macroend

; The shortcut's name depends on the language, which may have changed by the time it is removed.
!macro AddShortcut folder value
    CreateShortcut "${folder}\$(ProgramName).lnk" "$INSTDIR\gomoku.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" ${value} "${folder}\$(ProgramName).lnk"
!macroend

!macro RemoveShortcut value
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" ${value}
    ${IfThen} $0 != "" ${|} Delete $0 ${|}
!macroend

Section "$(ProgramName)"
    SectionIn RO
    !insertmacro WaitUntilAllClosed
    ; An earlier version knows best which files are its own.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}\Gomoku\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    !insertmacro AddShortcut "$SMPROGRAMS" StartMenuShortcut
    !insertmacro OfferToOpen

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(ProgramName)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\gomoku.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

!insertmacro MementoSection "$(DesktopShortcut)" Desktop
    !insertmacro AddShortcut "$DESKTOP" DesktopShortcut
${MementoSectionEnd}

!insertmacro MementoSection "$(OpenPsq)" Psq
    !insertmacro Associate .psq
${MementoSectionEnd}

!insertmacro MementoUnselectedSection "$(OpenLib)" Lib
    !insertmacro Associate .lib
${MementoSectionEnd}

!insertmacro MementoUnselectedSection "$(OpenSgf)" Sgf
    !insertmacro Associate .sgf
${MementoSectionEnd}

${MementoSectionDone}

; An upgrade starts from the choices made last time.
Function .onInit
    ${MementoSectionRestore}
FunctionEnd

Section -Finish
    ${MementoSectionSave}
    !insertmacro AnnounceAssociations
SectionEnd

Section Uninstall
    !insertmacro WaitUntilAllClosed
    !insertmacro RemoveShortcut StartMenuShortcut
    !insertmacro RemoveShortcut DesktopShortcut
    !insertmacro RemoveAssociations
    !insertmacro AnnounceAssociations
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !include "${STAGE}\remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
