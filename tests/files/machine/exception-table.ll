; RUN table: rivet compile -S %s -o - | grep ^\.(half|word|ascii|cfi_lsda|cfi_personality)|^\.L(site|exc)|call

@Int = external constant ptr
declare void @first()
declare void @second()
declare i32 @personality(...)

; Both invokes share a call site, and the call after them gets one without a landing pad.
define void @f() personality ptr @personality {
  invoke void @first() to label %next unwind label %pad
next:
  invoke void @first() to label %done unwind label %pad
done:
  call void @second()
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr @Int filter [1 x ptr] [ptr @Int]
  ret void
}

; table: .cfi_personality 155, DW.ref.personality
; table: .cfi_lsda 27, .Lexception0
; table: call first
; table: call first
; table: .Lsite0:
; table: call second
; table: .Lexception0:
; table: .ascii "\377\233"
; table: .ascii "\032"
; table: .ascii "\002"
; table: .ascii "\016"
; table: .half 0
; table: .half .Lsite0-.Lfunc_begin0
; table: .half .LBB0_3-.Lfunc_begin0
; table: .ascii "\001"
; table: .half .Lsite0-.Lfunc_begin0
; table: .half .Lfunc_end0-.Lsite0
; table: .half 0
; table: .ascii "\000"
; table: .ascii "\001\001\177\001\000\000"
; table: .word .LDW.stub.Int-.Ltype1
; table: .ascii "\001\000"
