; options: -march=rv64gcv --opt=off
; vlen: 128 512
; A result may start with a scalar and go on with vectors, in registers or in memory.

%few = type { i32, <4 x i32> }
%many = type { i32, <vscale x 16 x i32>, <vscale x 16 x i32>, <vscale x 16 x i32> }

define internal %few @few() noinline {
  ret %few { i32 1, <4 x i32> splat (i32 2) }
}

define internal %many @many() noinline {
  %a = insertvalue %many poison, i32 4, 0
  %b = insertvalue %many %a, <vscale x 16 x i32> splat (i32 8), 1
  %c = insertvalue %many %b, <vscale x 16 x i32> splat (i32 16), 2
  %d = insertvalue %many %c, <vscale x 16 x i32> splat (i32 32), 3
  ret %many %d
}

define i32 @main() {
  %few = call %few @few()
  %one = extractvalue %few %few, 0
  %twos = extractvalue %few %few, 1
  %two = call i32 @llvm.vector.reduce.or(<4 x i32> %twos)
  %many = call %many @many()
  %four = extractvalue %many %many, 0
  %eights = extractvalue %many %many, 1
  %eight = call i32 @llvm.vector.reduce.or(<vscale x 16 x i32> %eights)
  %three = add i32 %one, %two
  %twelve = add i32 %four, %eight
  %sum = add i32 %three, %twelve
  %status = sub i32 %sum, 15
  ret i32 %status
}
