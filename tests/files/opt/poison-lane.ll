; A constant's poison lane does not spread to the lane that is read.
; RUN opt: rivet opt %s | grep freeze|bitcast

define i32 @main() {
  %a = alloca <2 x i32>
  store <2 x i32> <i32 poison, i32 6>, ptr %a
  %p = getelementptr i8, ptr %a, i64 4
  %v = load i16, ptr %p
  %r = zext i16 %v to i32
  ret i32 %r
}

; opt: %1 = freeze <2 x i32> <i32 poison, i32 6>
; opt: %2 = bitcast <2 x i32> %1 to i64
