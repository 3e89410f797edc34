; options: -march=rv64gcv --agnostic=random
; A scalable vector of i4 goes round a loop, and wraps at its own width: 5 * 7 is 3, and 5 * 3 is -1.

define internal i32 @multiple(i32 %start, i32 %trips) noinline {
entry:
  %narrow = trunc i32 %start to i4
  %first = insertelement <vscale x 4 x i4> poison, i4 %narrow, i32 0
  %step = shufflevector <vscale x 4 x i4> %first, <vscale x 4 x i4> poison, <vscale x 4 x i32> zeroinitializer
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <vscale x 4 x i4> [ zeroinitializer, %entry ], [ %more, %loop ]
  %more = add <vscale x 4 x i4> %sum, %step
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %trips
  br i1 %again, label %loop, label %exit
exit:
  %wide = sext <vscale x 4 x i4> %more to <vscale x 4 x i32>
  %lane = extractelement <vscale x 4 x i32> %wide, i32 3
  ret i32 %lane
}

define i32 @main() {
  %three = call i32 @multiple(i32 7, i32 5)
  %minus = call i32 @multiple(i32 3, i32 5)
  %bad1 = icmp ne i32 %three, 3
  %bad2 = icmp ne i32 %minus, -1
  %bad = or i1 %bad1, %bad2
  %status = zext i1 %bad to i32
  ret i32 %status
}
