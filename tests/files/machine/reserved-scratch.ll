; RUN fixed: rivet compile -S -ffixed-x6 -msave-restore %s -o - | grep ^[a-z]

; Both the save helper and `tail` would overwrite t1.
declare void @g()

define void @f() nounwind {
  call void @g()
  tail call void @g()
  ret void
}

; fixed: f:
; fixed: addi sp, sp, -16
; fixed: sd ra, 8(sp)
; fixed: call g
; fixed: ld ra, 8(sp)
; fixed: addi sp, sp, 16
; fixed: jump g, t2
