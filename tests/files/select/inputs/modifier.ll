define void @f() {
  call void asm "mv a0, ${0:q}", "r"(i64 1)
  ret void
}
