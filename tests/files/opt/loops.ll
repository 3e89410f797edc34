; RUN scalar: rivet opt -disable-pass=unroll %s | grep ^(?!target|declare|attributes|!).

; The load of %k leaves the loop, the total stays in a register, and the counter is widened.
define void @scale(ptr noalias %total, ptr %k, ptr %a, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %wide = zext i32 %i to i64
  %at = getelementptr i32, ptr %a, i64 %wide
  %x = load i32, ptr %at
  %factor = load i32, ptr %k
  %product = mul i32 %x, %factor
  %old = load i32, ptr %total
  %new = add i32 %old, %product
  store i32 %new, ptr %total
  %next = add i32 %i, 1
  br label %test
done:
  ret void
}

define void @clear(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 0, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

define i32 @factorial_of_five() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %product = phi i32 [ 1, %entry ], [ %larger, %loop ]
  %larger = mul i32 %product, %i
  %next = add i32 %i, 1
  %more = icmp sle i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret i32 %larger
}

; Without `mustprogress`, a loop that may never end must stay.
define void @may_not_end(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; scalar: define void @scale(ptr noalias captures(none) %total, ptr captures(none) %k, ptr captures(none) %a, i32 %n) local_unnamed_addr #0 {
; scalar: entry:
; scalar: %0 = icmp ne i32 %n, 0
; scalar: br i1 %0, label %1, label %done
; scalar: 1:
; scalar: %factor = load i32, ptr %k, align 4
; scalar: %2 = load i32, ptr %total, align 4
; scalar: %3 = zext i32 %n to i64
; scalar: br label %body
; scalar: body:
; scalar: %4 = phi i64 [ %7, %body ], [ 0, %1 ]
; scalar: %5 = phi i32 [ %new, %body ], [ %2, %1 ]
; scalar: %6 = getelementptr [4 x i8], ptr %a, i64 %4
; scalar: %x = load i32, ptr %6, align 4
; scalar: %product = mul i32 %x, %factor
; scalar: %new = add i32 %5, %product
; scalar: %7 = add nuw i64 %4, 1
; scalar: %8 = icmp ne i64 %7, %3
; scalar: br i1 %8, label %body, label %9
; scalar: 9:
; scalar: store i32 %new, ptr %total, align 4
; scalar: br label %done
; scalar: done:
; scalar: ret void
; scalar: }
; scalar: define void @clear(ptr captures(none) %a, i64 %n) local_unnamed_addr #1 {
; scalar: entry:
; scalar: %0 = shl i64 %n, 2
; scalar: tail call void @llvm.memset.p0.i64(ptr align 4 %a, i8 0, i64 %0, i1 false)
; scalar: ret void
; scalar: }
; scalar: define i32 @factorial_of_five() local_unnamed_addr #2 {
; scalar: entry:
; scalar: ret i32 120
; scalar: }
; scalar: define void @may_not_end(i32 %n) local_unnamed_addr #3 {
; scalar: entry:
; scalar: br label %loop
; scalar: loop:
; scalar: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; scalar: %next = add i32 %i, 2
; scalar: %more = icmp ne i32 %next, %n
; scalar: br i1 %more, label %loop, label %done
; scalar: done:
; scalar: ret void
; scalar: }
