define void @f() {
  call void asm "frobnicate a0", ""()
  ret void
}
