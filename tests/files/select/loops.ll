; The counter becomes two pointers, the constant and the invariant sum leave the loop, and no
; extension is left.
; RUN loop: rivet compile -S -disable-pass=duplicate-tails %s -o -

define void @scale(ptr %to, ptr %from, i64 %n, i32 signext %a, i32 signext %b) nounwind {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr inbounds i16, ptr %from, i64 %i
  %v = load i16, ptr %source
  %wide = sext i16 %v to i32
  %x = xor i32 %wide, %a
  %y = xor i32 %x, %b
  %z = mul i32 %y, 100003
  %target = getelementptr inbounds i32, ptr %to, i64 %i
  store i32 %z, ptr %target
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; loop: scale:
; loop: slli a2, a2, 1
; loop: add a2, a2, a1
; loop: xor a3, a3, a4
; loop: lui a4, 24
; loop: addi a4, a4, 1699
; loop: .LBB0_1:
; loop: lh a5, 0(a1)
; loop: xor a5, a5, a3
; loop: mul a5, a5, a4
; loop: sw a5, 0(a0)
; loop: addi a1, a1, 2
; loop: addi a0, a0, 4
; loop: bne a1, a2, .LBB0_1
; loop: ret
