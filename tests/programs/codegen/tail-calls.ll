; options: --opt=off
; A tail call ends its own block only: assembly and intrinsics in later blocks are followed by more.

define internal i32 @seven() noinline {
  %seven = call i32 asm sideeffect "li $0, 7", "=r"()
  ret i32 %seven
}

define internal i32 @either(i32 %way) noinline {
entry:
  %calls = icmp ne i32 %way, 0
  br i1 %calls, label %stay, label %leave
stay:
  %more = icmp ne i32 %way, 1
  br i1 %more, label %again, label %assembly
leave:
  %first = tail call i32 @seven()
  ret i32 %first
again:
  %second = tail call i32 @seven()
  ret i32 %second
assembly:
  %two = call i32 asm sideeffect "li $0, 2", "=r"()
  %three = add i32 %two, %way
  ret i32 %three
}

define i32 @main() {
  %one = call i32 asm sideeffect "li $0, 1", "=r"()
  %three = call i32 @either(i32 %one)
  %seven = call i32 @either(i32 0)
  %also = call i32 @either(i32 %three)
  %ten = add i32 %three, %seven
  %sum = add i32 %ten, %also
  %status = sub i32 %sum, 17
  ret i32 %status
}
