define ghccc void @f() {
  ret void
}
