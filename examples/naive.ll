; What a simple front end writes: every variable is in memory, and nothing is inlined.
; `rivet opt examples/naive.ll` shows what the optimiser makes of it.

@numbers = internal global [100 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define internal i32 @square(i32 %x) {
  %result = mul nsw i32 %x, %x
  ret i32 %result
}

; for (i = 0; i < n; i++) { numbers[i] += square(i); sum += numbers[i]; } return sum;
define i32 @add_squares(i32 %n) noinline {
entry:
  %i = alloca i32
  %sum = alloca i32
  store i32 0, ptr %i
  store i32 0, ptr %sum
  br label %test
test:
  %index = load i32, ptr %i
  %more = icmp slt i32 %index, %n
  br i1 %more, label %body, label %done
body:
  %place = getelementptr inbounds [100 x i32], ptr @numbers, i32 0, i32 %index
  %old = load i32, ptr %place
  %square = call i32 @square(i32 %index)
  %new = add nsw i32 %old, %square
  store i32 %new, ptr %place
  %before = load i32, ptr %sum
  %again = load i32, ptr %place
  %after = add nsw i32 %before, %again
  store i32 %after, ptr %sum
  %next = add nsw i32 %index, 1
  store i32 %next, ptr %i
  br label %test
done:
  %total = load i32, ptr %sum
  ret i32 %total
}

define i32 @main() {
  %total = call i32 @add_squares(i32 100)
  call i32 (ptr, ...) @printf(ptr @format, i32 %total)
  ret i32 0
}
