declare i64 @llvm.riscv.aes64im(i64)
define i64 @f(i64 %x) {
  %v = call i64 @llvm.riscv.aes64im(i64 %x)
  ret i64 %v
}
