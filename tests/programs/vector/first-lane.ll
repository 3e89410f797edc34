; options: -march=rv32gcv --opt=off
; On RV32 only the low half of a 64-bit lane passes through a scalar register.

define internal i64 @extended(<2 x i64> %v) noinline {
  %lane = extractelement <2 x i64> %v, i32 0
  %low = trunc i64 %lane to i32
  %start = sext i32 %low to i64
  %sum = call i64 @llvm.vp.reduce.add(i64 %start, <2 x i64> zeroinitializer, <2 x i1> splat (i1 true), i32 2)
  ret i64 %sum
}

define i32 @main() {
  %five = call i64 @extended(<2 x i64> <i64 u0x700000005, i64 0>)
  %bad = icmp ne i64 %five, 5
  %status = zext i1 %bad to i32
  ret i32 %status
}
