; The sum's step moves to a new block on the back edge, and reads the counter there.

define i64 @total(i16 signext %first) noinline {
entry:
  %trips = and i16 %first, 7
  br label %loop
loop:
  %count = phi i16 [ %trips, %entry ], [ %less, %loop ]
  %sum = phi i16 [ %first, %entry ], [ %more, %loop ]
  %more = add i16 %count, %sum
  %less = add nsw i16 %count, -1
  %again = icmp sgt i16 %less, 0
  br i1 %again, label %loop, label %done
done:
  %wide = sext i16 %sum to i64
  ret i64 %wide
}

define i32 @main() {
  %total = call i64 @total(i16 signext 4)
  %wrong = icmp ne i64 %total, 13
  %status = zext i1 %wrong to i32
  ret i32 %status
}
