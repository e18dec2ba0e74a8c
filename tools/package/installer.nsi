; The Windows installer. build.py gives it VERSION, FOLDER, PICTURES and OUT.
; The saves are in $LOCALAPPDATA\krigrage, which nothing here touches.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Krig & Rage" "Krig && Rage"
BrandingText "Krig && Rage ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\krigrage"

!define SHORTCUT "$SMPROGRAMS\Krig & Rage.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\krigrage"

!include MUI2.nsh
!define MUI_ICON "${PICTURES}\krigrage.ico"
!define MUI_UNICON "${PICTURES}\krigrage.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\panel.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\krigrage.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Norwegian
!insertmacro MUI_LANGUAGE Finnish

LangString CloseFirst ${LANG_ENGLISH} "Close Krig & Rage first."
LangString CloseFirst ${LANG_NORWEGIAN} "Lukk Krig & Rage først."
LangString CloseFirst ${LANG_FINNISH} "Sulje ensin Krig & Rage."
LangString SavesStay ${LANG_ENGLISH} "The game will be removed. Players and saved games are kept."
LangString SavesStay ${LANG_NORWEGIAN} "Spillet blir fjernet. Spillere og lagrede spill blir beholdt."
LangString SavesStay ${LANG_FINNISH} "Peli poistetaan. Pelaajat ja tallennetut pelit säilyvät."

; Windows cannot delete a program that runs, so an open game stops this before anything is lost.
!macro RemoveProgram
  ${Do}
    Delete "$INSTDIR\krigrage.exe"
    ${IfNot} ${FileExists} "$INSTDIR\krigrage.exe"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\krigrage.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName "Krig & Rage"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\krigrage.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
