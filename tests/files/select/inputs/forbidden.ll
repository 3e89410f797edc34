declare void @too_large() "dontcall-error"="the buffer is too small"
define void @f() {
  call void @too_large()
  ret void
}
