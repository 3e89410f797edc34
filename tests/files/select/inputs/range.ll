define void @f() {
  call void asm "addi a0, a0, $0", "I"(i64 2048)
  ret void
}
