define i64 @f() {
  %v = call i64 @llvm.read_register.i64(metadata !{!"s2"})
  ret i64 %v
}
