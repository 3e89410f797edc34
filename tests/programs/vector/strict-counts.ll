; options: -march=rv64gcv
; Counting zeros is no business of the float unit: where the flags may be read, it raises none.
@numbers = global <2 x i64> <i64 u0x5555555555555555, i64 u0x1249249249249249>
@counts = global <2 x i64> zeroinitializer

define i32 @main() strictfp {
  %numbers = load volatile <2 x i64>, ptr @numbers
  %zeros = call <2 x i64> @llvm.ctlz.v2i64(<2 x i64> %numbers, i1 false) strictfp
  store volatile <2 x i64> %zeros, ptr @counts
  %flags = call i32 asm sideeffect "frflags $0", "=r,~{memory}"() strictfp
  %sum = call i64 @llvm.vector.reduce.add.v2i64(<2 x i64> %zeros) strictfp
  %right = icmp eq i64 %sum, 4
  %status = select i1 %right, i32 %flags, i32 100
  ret i32 %status
}
