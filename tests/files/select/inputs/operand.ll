define void @f() {
  call void asm "mv a0, $1", "r"(i64 1)
  ret void
}
