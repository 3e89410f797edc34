; Which loops and runs of stores are vectorised, and at which levels.
; RUN O2: rivet opt -O2 -march=rv64gcv %s | grep ^define|vscale.i64\(\)$|umin.*, i64 8|vp.store|store <
; RUN O3: rivet opt -O3 -march=rv64gcv %s | grep store <
; RUN Os: rivet opt -Os -march=rv64gcv %s | grep ^define|vscale|store <

; Only the running program can tell whether these overlap.
define void @tested(ptr %to, ptr %from, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i32, ptr %from, i64 %i
  %target = getelementptr i32, ptr %to, i64 %i
  %x = load i32, ptr %source
  store i32 %x, ptr %target
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; a[i + 8] = a[i]: at most eight trips at a time.
define void @eight_apart(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i32, ptr %a, i64 %i
  %target = getelementptr i32, ptr %source, i64 8
  %x = load i32, ptr %source
  store i32 %x, ptr %target
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; a[i + 2] = a[i]: too close.
define void @two_apart(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i32, ptr %a, i64 %i
  %target = getelementptr i32, ptr %source, i64 2
  %x = load i32, ptr %source
  store i32 %x, ptr %target
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The loop is unrolled, and at -O3 its four sums are joined again.
define void @four(ptr noalias %to, ptr %from) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr float, ptr %from, i64 %i
  %target = getelementptr float, ptr %to, i64 %i
  %x = load float, ptr %source
  %y = load float, ptr %target
  %sum = fadd float %x, %y
  store float %sum, ptr %target
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 4
  br i1 %more, label %loop, label %done
done:
  ret void
}

; O2: define void @tested(ptr captures(none) %to, ptr captures(none) %from, i64 %n) local_unnamed_addr #0 {
; O2: %0 = call i64 @llvm.vscale.i64()
; O2: tail call void @llvm.vp.store(<vscale x 8 x i32> %15, ptr align 4 %16, <vscale x 8 x i1> splat (i1 true), i32 %13)
; O2: define void @eight_apart(ptr captures(none) %a, i64 %n) local_unnamed_addr #0 {
; O2: %3 = call i64 @llvm.umin.i64(i64 %2, i64 8)
; O2: tail call void @llvm.vp.store(<vscale x 4 x i32> %6, ptr align 4 %7, <vscale x 4 x i1> splat (i1 true), i32 %4)
; O2: define void @two_apart(ptr captures(none) %a, i64 %n) local_unnamed_addr #0 {
; O2: define void @four(ptr noalias captures(none) %to, ptr captures(none) %from) local_unnamed_addr #1 {
; O2: declare i64 @llvm.vscale.i64()

; O3: store <4 x float> %2, ptr %to, align 4

; Os: define void @tested(ptr captures(none) %to, ptr captures(none) %from, i64 %n) local_unnamed_addr #0 {
; Os: define void @eight_apart(ptr captures(none) %a, i64 %n) local_unnamed_addr #0 {
; Os: define void @two_apart(ptr captures(none) %a, i64 %n) local_unnamed_addr #0 {
; Os: define void @four(ptr noalias captures(none) %to, ptr captures(none) %from) local_unnamed_addr #0 {
