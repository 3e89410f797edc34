define void @f(i32 %x) "interrupt"="machine" {
  ret void
}
