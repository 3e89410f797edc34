; Loops that carry a struct, whose members are never written, counted up, or change places.

define i64 @carry(i64 %kept, i64 %count) noinline {
entry:
  %first = insertvalue {i64, i64, [2 x i64]} {i64 0, i64 0, [2 x i64] [i64 3, i64 5]}, i64 %kept, 0
  br label %loop
loop:
  %state = phi {i64, i64, [2 x i64]} [%first, %entry], [%next, %loop]
  %step = extractvalue {i64, i64, [2 x i64]} %state, 0
  %total = extractvalue {i64, i64, [2 x i64]} %state, 1
  %left = extractvalue {i64, i64, [2 x i64]} %state, 2, 0
  %right = extractvalue {i64, i64, [2 x i64]} %state, 2, 1
  %gain = mul i64 %step, %left
  %sum = add i64 %total, %gain
  %counted = insertvalue {i64, i64, [2 x i64]} %state, i64 %sum, 1
  %half = insertvalue {i64, i64, [2 x i64]} %counted, i64 %right, 2, 0
  %next = insertvalue {i64, i64, [2 x i64]} %half, i64 %left, 2, 1
  %more = icmp ult i64 %sum, %count
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %sum
}

define i64 @keep({i64, i64, i64} %start, i64 %count) noinline {
entry:
  br label %loop
loop:
  %state = phi {i64, i64, i64} [%start, %entry], [%next, %loop]
  %step = extractvalue {i64, i64, i64} %state, 0
  %bonus = extractvalue {i64, i64, i64} %state, 1
  %total = extractvalue {i64, i64, i64} %state, 2
  %gain = mul i64 %step, %bonus
  %sum = add i64 %total, %gain
  %next = insertvalue {i64, i64, i64} %state, i64 %sum, 2
  %more = icmp ult i64 %sum, %count
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %sum
}

define i32 @main() {
  ; 7 * (3 + 5 + 3 + 5) is the first total that reaches 100.
  %sum = call i64 @carry(i64 7, i64 100)
  %kept = call i64 @keep({i64, i64, i64} {i64 6, i64 7, i64 1}, i64 100)
  %swapped = icmp ne i64 %sum, 112
  %counted = icmp ne i64 %kept, 127
  %wrong = or i1 %swapped, %counted
  %status = zext i1 %wrong to i32
  ret i32 %status
}
