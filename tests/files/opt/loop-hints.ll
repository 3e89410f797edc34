; A loop keeps its own hints, and takes no promise to end from another.
; RUN opt: rivet opt %s | grep ^define|mul|store

; The branch that closes the loop tests a constant, as clang's does for `do ... while (1)`.
define void @constant(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %last = icmp eq i32 %next, 4
  br i1 %last, label %done, label %latch
latch:
  br i1 true, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

; The outer loop's latch is empty, so the inner one's comes to close both.
define void @nested(ptr %p) {
entry:
  br label %outer
outer:
  %more = load volatile i1, ptr %p
  br i1 %more, label %inner, label %done
inner:
  %i = phi i32 [ 0, %outer ], [ %next, %inner ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %last = icmp eq i32 %next, 4
  br i1 %last, label %again, label %inner, !llvm.loop !1
again:
  br label %outer, !llvm.loop !2
done:
  ret void
}

; Two loops share their header, and the one that may be endless goes round from within a third.
define void @endless(i32 %start, i32 %step) {
entry:
  br label %head
head:
  %x = phi i32 [ %start, %entry ], [ %next, %test ], [ %next, %idle ]
  %triple = mul i32 %x, 3
  %next = add i32 %triple, %step
  %found = icmp eq i32 %next, 7
  br i1 %found, label %done, label %test
test:
  %more = icmp ult i32 %next, 100
  br i1 %more, label %head, label %idle, !llvm.loop !3
idle:
  %k = phi i32 [ 0, %test ], [ %up, %idle ]
  %up = add i32 %k, 1
  %rested = icmp eq i32 %up, 1000
  br i1 %rested, label %head, label %idle
done:
  ret void
}

; The test that may go round for ever is joined with one that promises an end.
define void @joined(i32 %start, i32 %step) {
entry:
  br label %head
head:
  %x = phi i32 [ %start, %entry ], [ %next, %head ], [ %next, %test ]
  %triple = mul i32 %x, 3
  %next = add i32 %triple, %step
  %five = icmp eq i32 %next, 5
  br i1 %five, label %head, label %test
test:
  %six = icmp eq i32 %next, 6
  br i1 %six, label %head, label %done, !llvm.loop !6
done:
  ret void
}

!0 = distinct !{!0, !4}
!1 = distinct !{!1, !4}
!2 = distinct !{!2, !5}
!3 = distinct !{!3, !5}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}

; opt: define void @constant(ptr %p) local_unnamed_addr #0 {
; opt: store volatile i32 %i, ptr %p, align 4
; opt: define void @nested(ptr %p) local_unnamed_addr #0 {
; opt: store volatile i32 %i, ptr %p, align 4
; opt: define void @endless(i32 %start, i32 %step) local_unnamed_addr #1 {
; opt: %triple = mul i32 %start, 3
; opt: %2 = mul i32 %1, 3
; opt: define void @joined(i32 %start, i32 %step) local_unnamed_addr #1 {
; opt: %triple = mul i32 %x, 3
