; Offers the program under "Open with". No extension's default is set, so Go programs keep SGF.
!macro OfferForRecords
  WriteRegStr SHCTX "Software\Classes\wxgomoku.record" "" "Gomoku record"
  WriteRegStr SHCTX "Software\Classes\wxgomoku.record\DefaultIcon" "" "$INSTDIR\bin\wxgomoku.exe,0"
  WriteRegStr SHCTX "Software\Classes\wxgomoku.record\shell\open\command" "" \
    '"$INSTDIR\bin\wxgomoku.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.sgf\OpenWithProgids" "wxgomoku.record" ""
  WriteRegStr SHCTX "Software\Classes\.psq\OpenWithProgids" "wxgomoku.record" ""
  WriteRegStr SHCTX "Software\Classes\.pos\OpenWithProgids" "wxgomoku.record" ""
  !insertmacro AnnounceFileTypes
!macroend

!macro WithdrawFromRecords
  DeleteRegValue SHCTX "Software\Classes\.sgf\OpenWithProgids" "wxgomoku.record"
  DeleteRegValue SHCTX "Software\Classes\.psq\OpenWithProgids" "wxgomoku.record"
  DeleteRegValue SHCTX "Software\Classes\.pos\OpenWithProgids" "wxgomoku.record"
  DeleteRegKey SHCTX "Software\Classes\wxgomoku.record"
  !insertmacro AnnounceFileTypes
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend
