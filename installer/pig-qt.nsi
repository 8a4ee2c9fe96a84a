; For one user, without administrator rights.
; windows.py defines VERSION, PUBLISHER, APP, ICON, WELCOME and SETUP.
; The player's settings and games are in another folder, which nothing here touches.

; The game is 64-bit. So is its installer, where NSIS can make one: Wine often runs no other.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 64
ManifestDPIAware true
RequestExecutionLevel user

!include FileFunc.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\pig-qt.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\pig-qt"
!define FILE_TYPE "Software\Classes\PigQt.Game"

Name "Pig"
BrandingText "Pig ${VERSION}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Pig"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey ProductName "Pig"
VIAddVersionKey FileDescription "Pig Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WELCOME}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 "${__FILEDIR__}\languages.nsh"

; A running program cannot be deleted, so that goes first: then nothing is left half removed.
!macro RemoveProgram
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    Delete "${PROGRAM}"
    ${If} ${Errors}
      ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "$(Running)" /SD IDCANCEL IDRETRY`
        Abort
      ${EndIf}
    ${Else}
      RMDir /r "$INSTDIR\_internal"
    ${EndIf}
  ${Loop}
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pig.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.pig" "" "PigQt.Game"
  WriteRegStr HKCU "${FILE_TYPE}" "" "$(Game)"
  WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "Pig"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Pig.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ReadRegStr $0 HKCU "Software\Classes\.pig" ""
  ${If} $0 == "PigQt.Game"
    DeleteRegValue HKCU "Software\Classes\.pig" ""
    DeleteRegKey /ifempty HKCU "Software\Classes\.pig"
  ${EndIf}
  DeleteRegKey HKCU "${FILE_TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro RefreshExplorer
SectionEnd
