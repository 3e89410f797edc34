; An inner loop's promise to end does not pass to the loop around it, which may be endless on purpose.
; RUN opt: rivet opt %s | grep ^define|^attributes|mul

; The inner loop never goes round.
define void @once(i32 %start, i32 %step) {
entry:
  br label %outer
outer:
  %x = phi i32 [ %start, %entry ], [ %next, %again ]
  br label %inner
inner:
  %i = phi i32 [ 1, %outer ], [ 2, %test ]
  %triple = mul i32 %x, 3
  %next = add i32 %triple, %step
  %found = icmp eq i32 %next, 7
  br i1 %found, label %done, label %test
test:
  %more = icmp ult i32 %i, 1
  br i1 %more, label %inner, label %again, !llvm.loop !0
again:
  br label %outer
done:
  ret void
}

; The two loops share their header.
define void @shared(i32 %start, i32 %step) {
entry:
  br label %head
head:
  %x = phi i32 [ %start, %entry ], [ %next, %test ], [ %other, %again ]
  %triple = mul i32 %x, 3
  %next = add i32 %triple, %step
  %found = icmp eq i32 %next, 7
  br i1 %found, label %done, label %test
test:
  %more = icmp ult i32 %next, 100
  br i1 %more, label %head, label %again, !llvm.loop !1
again:
  %other = udiv i32 %next, %step
  br label %head
done:
  ret void
}

!0 = distinct !{!0, !2}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}

; opt: define void @once(i32 %start, i32 %step) local_unnamed_addr #0 {
; opt: %triple = mul i32 %x, 3
; opt: define void @shared(i32 %start, i32 %step) local_unnamed_addr #0 {
; opt: %triple = mul i32 %start, 3
; opt: %3 = mul i32 %2, 3
; opt: attributes #0 = { nounwind memory(none, argmem: none, inaccessiblemem: none) }
