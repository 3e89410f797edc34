; options: -O0
; Code behind a constant test is dropped at every level, with the symbols that it names.

declare void @nowhere()

define i32 @main() {
  br i1 false, label %dead, label %next
next:
  switch i32 2, label %dead [ i32 1, label %dead
                              i32 2, label %done ]
dead:
  call void @nowhere()
  br label %done
done:
  %status = phi i32 [ 1, %dead ], [ 0, %next ]
  ret i32 %status
}
