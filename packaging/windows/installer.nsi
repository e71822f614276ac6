; A per-user installer: no administrator rights. build.py defines VERSION, APP (the frozen app's directory) and OUT.
Unicode true
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!define NAME "GMDH Desktop"
!define PROJECT "Software\Classes\GMDHDesktop.Project"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\GMDHDesktop"
!define ASSOCIATIONS_CHANGED 0x08000000

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
BrandingText "${NAME} ${VERSION}"

!define MUI_FINISHPAGE_RUN "$INSTDIR\gmdh-desktop.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Ukrainian
!insertmacro MUI_LANGUAGE Turkish

LangString CLOSE_APP ${LANG_ENGLISH} "${NAME} is running. Save your work, close it and try again."
LangString CLOSE_APP ${LANG_RUSSIAN} "${NAME} запущен. Сохраните работу, закройте программу и повторите попытку."
LangString CLOSE_APP ${LANG_UKRAINIAN} "${NAME} запущено. Збережіть роботу, закрийте програму та повторіть спробу."
LangString CLOSE_APP ${LANG_TURKISH} "${NAME} çalışıyor. Çalışmanızı kaydedin, uygulamayı kapatın ve yeniden deneyin."

; Abort, before any file is changed, unless PROGRAM has exited. A running program cannot be opened for writing.
!macro RequireNotRunning PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${ExitDo}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CLOSE_APP)" /SD IDCANCEL IDCANCEL`
      Abort "$(CLOSE_APP)"
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro RequireNotRunning gmdh-desktop.exe
  !insertmacro RequireNotRunning gmdh.exe
  ; An earlier version's libraries must not mix with these.
  IfFileExists "$INSTDIR\gmdh-desktop.exe" 0 +2
    RMDir /r "$INSTDIR\_internal"
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\gmdh-desktop.exe"

  WriteRegStr HKCU "Software\Classes\.gmdh" "" "GMDHDesktop.Project"
  WriteRegStr HKCU "${PROJECT}" "" "${NAME}"
  WriteRegStr HKCU "${PROJECT}\DefaultIcon" "" "$INSTDIR\gmdh-desktop.exe,0"
  WriteRegStr HKCU "${PROJECT}\shell\open\command" "" '"$INSTDIR\gmdh-desktop.exe" "%1"'
  System::Call 'shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)'

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\gmdh-desktop.exe"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RequireNotRunning gmdh-desktop.exe
  !insertmacro RequireNotRunning gmdh.exe
  ; Only what was installed is removed, in case the user saved their own files here.
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\gmdh-desktop.exe"
  Delete "$INSTDIR\gmdh.exe"
  Delete "$INSTDIR\THIRD-PARTY.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "Software\Classes\.gmdh"
  DeleteRegKey HKCU "${PROJECT}"
  DeleteRegKey HKCU "${UNINSTALL}"
  System::Call 'shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)'
SectionEnd
