; RUN u74:  rivet compile -S -mtune=sifive-u74 %s -o -
; RUN size: rivet compile -S -Os -mtune=sifive-u74 %s -o - | grep ^\w+:|^fm

; The pointers may overlap, so a test chooses between the pipelined loop and a plain one.
define void @scale(ptr %x, ptr %y, ptr %end, double %a) nounwind {
entry:
  br label %loop
loop:
  %p = phi ptr [%x, %entry], [%p1, %loop]
  %q = phi ptr [%y, %entry], [%q1, %loop]
  %value = load double, ptr %p
  %scaled = fmul double %value, %a
  store double %scaled, ptr %q
  %p1 = getelementptr i8, ptr %p, i64 8
  %q1 = getelementptr i8, ptr %q, i64 8
  %ended = icmp eq ptr %p1, %end
  br i1 %ended, label %done, label %loop
done:
  ret void
}

; Each trip needs the last one's result, so there is nothing to gain.
define double @recurrence(i64 %n, double %x) nounwind {
entry:
  br label %loop
loop:
  %i = phi i64 [%n, %entry], [%i1, %loop]
  %old = phi double [%x, %entry], [%new, %loop]
  %new = fmul double %old, %old
  %i1 = add i64 %i, -1
  %ended = icmp eq i64 %i1, 0
  br i1 %ended, label %done, label %loop
done:
  ret double %new
}

; u74: scale:
; u74: sub a3, a0, a1
; u74: addi a3, a3, 31
; u74: sltiu a3, a3, 31
; u74: bnez a3, .LBB0_6
; u74: fld fa5, 0(a0)
; u74: addi a3, a0, 8
; u74: addi a1, a1, 8
; u74: beq a3, a2, .LBB0_8
; u74: addi a0, a1, 8
; u74: fld fa4, 0(a3)
; u74: fmul.d fa5, fa5, fa0
; u74: addi a3, a3, 8
; u74: beq a3, a2, .LBB0_10
; u74: addi a0, a0, 8
; u74: fmul.d fa4, fa4, fa0
; u74: fld fa3, 0(a3)
; u74: addi a1, a3, 8
; u74: beq a1, a2, .LBB0_12
; u74: .LBB0_11:
; u74: addi a0, a0, 8
; u74: fmul.d fa2, fa3, fa0
; u74: fld fa3, 0(a1)
; u74: addi a1, a1, 8
; u74: fsd fa5, -32(a0)
; u74: beq a1, a2, .LBB0_14
; u74: addi a0, a0, 8
; u74: fmul.d fa5, fa3, fa0
; u74: fld fa3, 0(a1)
; u74: addi a1, a1, 8
; u74: fsd fa4, -32(a0)
; u74: beq a1, a2, .LBB0_16
; u74: addi a0, a0, 8
; u74: fmul.d fa4, fa3, fa0
; u74: fld fa3, 0(a1)
; u74: addi a1, a1, 8
; u74: fsd fa2, -32(a0)
; u74: bne a1, a2, .LBB0_11
; u74: fmul.d fa3, fa3, fa0
; u74: fsd fa5, -24(a0)
; u74: fsd fa4, -16(a0)
; u74: fsd fa3, -8(a0)
; u74: ret
; u74: .LBB0_6:
; u74: fld fa5, 0(a0)
; u74: addi a0, a0, 8
; u74: addi a1, a1, 8
; u74: fmul.d fa5, fa5, fa0
; u74: fsd fa5, -8(a1)
; u74: bne a0, a2, .LBB0_6
; u74: j .LBB0_2
; u74: .LBB0_8:
; u74: fmul.d fa5, fa5, fa0
; u74: fsd fa5, -8(a1)
; u74: ret
; u74: .LBB0_10:
; u74: fmul.d fa4, fa4, fa0
; u74: fsd fa5, -16(a0)
; u74: fsd fa4, -8(a0)
; u74: ret
; u74: .LBB0_12:
; u74: fsd fa4, -16(a0)
; u74: fmul.d fa3, fa3, fa0
; u74: fsd fa5, -24(a0)
; u74: fsd fa3, -8(a0)
; u74: ret
; u74: .LBB0_14:
; u74: fmul.d fa3, fa3, fa0
; u74: fsd fa4, -24(a0)
; u74: fsd fa2, -16(a0)
; u74: fsd fa3, -8(a0)
; u74: .LBB0_2:
; u74: ret
; u74: .LBB0_16:
; u74: fmul.d fa3, fa3, fa0
; u74: fsd fa2, -24(a0)
; u74: fsd fa5, -16(a0)
; u74: fsd fa3, -8(a0)
; u74: ret
; u74: recurrence:
; u74: .LBB1_1:
; u74: fmul.d fa0, fa0, fa0
; u74: addi a0, a0, -1
; u74: bnez a0, .LBB1_1
; u74: ret

; size: scale:
; size: fmul.d fa5, fa5, fa0
; size: recurrence:
; size: fmul.d fa0, fa0, fa0
