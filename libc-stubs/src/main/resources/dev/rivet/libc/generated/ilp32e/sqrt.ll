; Generated from sqrt.c by libc-stubs/generate. Do not edit.
source_filename = "sqrt.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

define weak dso_local float @sqrtf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  switch i32 %2, label %3 [
    i32 -2147483648, label %74
    i32 2139095040, label %74
    i32 0, label %74
  ]

3:
  %4 = and i32 %2, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  %6 = icmp slt i32 %2, 0
  %7 = or i1 %6, %5
  br i1 %7, label %74, label %8

8:
  %9 = lshr i32 %2, 23
  %10 = and i32 %2, 8388607
  %11 = icmp eq i32 %9, 0
  br i1 %11, label %15, label %12

12:
  %13 = or disjoint i32 %10, 8388608
  %14 = add nsw i32 %9, -150
  br label %24

15:
  %16 = icmp eq i32 %10, 0
  br i1 %16, label %20, label %17

17:
  %18 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %10, i1 true)
  %19 = add nsw i32 %18, -8
  br label %20

20:
  %21 = phi i32 [ %19, %17 ], [ 24, %15 ]
  %22 = shl i32 %10, %21
  %23 = sub nuw nsw i32 -149, %21
  br label %24

24:
  %25 = phi i32 [ %13, %12 ], [ %22, %20 ]
  %26 = phi i32 [ %14, %12 ], [ %23, %20 ]
  %27 = and i32 %26, 1
  %28 = sub nuw nsw i32 8, %27
  %29 = shl i32 %25, %28
  br label %57

30:
  %31 = icmp ne i32 %70, 0
  %32 = zext i1 %31 to i32
  %33 = or i32 %68, %32
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %74, label %35

35:
  %36 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %33, i1 true)
  %37 = shl i32 %33, %36
  %38 = add nsw i32 %26, 32
  %39 = or disjoint i32 %27, 65528
  %40 = add nsw i32 %38, %39
  %41 = trunc i32 %40 to i16
  %42 = sdiv i16 %41, 2
  %43 = add nsw i16 %42, 485
  %44 = zext i16 %43 to i32
  %45 = sub nsw i32 %44, %36
  %46 = and i32 %37, 255
  %47 = shl i32 %45, 23
  %48 = add i32 %47, 1317011456
  %49 = lshr i32 %37, 8
  %50 = add nuw nsw i32 %49, %48
  %51 = and i32 %49, 1
  %52 = add nuw nsw i32 %51, %46
  %53 = icmp samesign ugt i32 %52, 128
  %54 = zext i1 %53 to i32
  %55 = add nuw nsw i32 %50, %54
  %56 = bitcast i32 %55 to float
  br label %74

57:
  %58 = phi i32 [ 0, %24 ], [ %71, %57 ]
  %59 = phi i32 [ 0, %24 ], [ %70, %57 ]
  %60 = phi i32 [ 0, %24 ], [ %68, %57 ]
  %61 = phi i32 [ %29, %24 ], [ %72, %57 ]
  %62 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %61, i32 2)
  %63 = shl i32 %60, 2
  %64 = shl i32 %60, 1
  %65 = icmp ugt i32 %62, %63
  %66 = xor i32 %63, -1
  %67 = zext i1 %65 to i32
  %68 = or disjoint i32 %64, %67
  %69 = select i1 %65, i32 %66, i32 0
  %70 = add i32 %69, %62
  %71 = add nuw nsw i32 %58, 1
  %72 = shl i32 %61, 2
  %73 = icmp eq i32 %71, 27
  br i1 %73, label %30, label %57

74:
  %75 = phi float [ 0x7FF8000000000000, %3 ], [ %0, %1 ], [ %0, %1 ], [ 0.000000e+00, %30 ], [ %56, %35 ], [ %0, %1 ]
  ret float %75
}

define weak dso_local double @sqrt(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  switch i64 %2, label %3 [
    i64 -9223372036854775808, label %79
    i64 9218868437227405312, label %79
    i64 0, label %79
  ]

3:
  %4 = and i64 %2, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  %6 = icmp slt i64 %2, 0
  %7 = or i1 %6, %5
  br i1 %7, label %79, label %8

8:
  %9 = lshr i64 %2, 52
  %10 = and i64 %2, 4503599627370495
  %11 = icmp eq i64 %9, 0
  br i1 %11, label %16, label %12

12:
  %13 = trunc nuw nsw i64 %9 to i32
  %14 = or disjoint i64 %10, 4503599627370496
  %15 = add nsw i32 %13, -1075
  br label %27

16:
  %17 = icmp eq i64 %10, 0
  br i1 %17, label %22, label %18

18:
  %19 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %10, i1 true)
  %20 = trunc nuw nsw i64 %19 to i32
  %21 = add nsw i32 %20, -11
  br label %22

22:
  %23 = phi i32 [ %21, %18 ], [ 53, %16 ]
  %24 = zext nneg i32 %23 to i64
  %25 = shl i64 %10, %24
  %26 = sub nuw nsw i32 -1074, %23
  br label %27

27:
  %28 = phi i32 [ %26, %22 ], [ %15, %12 ]
  %29 = phi i64 [ %25, %22 ], [ %14, %12 ]
  %30 = and i32 %28, 1
  %31 = xor i32 %30, 1
  %32 = sub nuw nsw i32 11, %31
  %33 = zext nneg i32 %32 to i64
  %34 = shl i64 %29, %33
  br label %62

35:
  %36 = icmp ne i64 %75, 0
  %37 = zext i1 %36 to i64
  %38 = or i64 %73, %37
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %79, label %40

40:
  %41 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %38, i1 true)
  %42 = shl i64 %38, %41
  %43 = add nsw i32 %28, 54
  %44 = ashr i32 %43, 1
  %45 = add nsw i32 %44, -56
  %46 = trunc nuw nsw i64 %41 to i32
  %47 = sub nsw i32 %45, %46
  %48 = add nsw i32 %47, 1085
  %49 = trunc i64 %42 to i32
  %50 = and i32 %49, 2047
  %51 = zext nneg i32 %48 to i64
  %52 = shl nuw nsw i64 %51, 52
  %53 = lshr i64 %42, 11
  %54 = add nuw nsw i64 %52, %53
  %55 = trunc i64 %53 to i32
  %56 = and i32 %55, 1
  %57 = add nuw nsw i32 %56, %50
  %58 = icmp samesign ugt i32 %57, 1024
  %59 = zext i1 %58 to i64
  %60 = add nuw nsw i64 %54, %59
  %61 = bitcast i64 %60 to double
  br label %79

62:
  %63 = phi i32 [ 0, %27 ], [ %76, %62 ]
  %64 = phi i64 [ 0, %27 ], [ %75, %62 ]
  %65 = phi i64 [ 0, %27 ], [ %73, %62 ]
  %66 = phi i64 [ %34, %27 ], [ %77, %62 ]
  %67 = tail call i64 @llvm.fshl.i64(i64 %64, i64 %66, i64 2)
  %68 = shl i64 %65, 2
  %69 = shl i64 %65, 1
  %70 = icmp ugt i64 %67, %68
  %71 = xor i64 %68, -1
  %72 = zext i1 %70 to i64
  %73 = or disjoint i64 %69, %72
  %74 = select i1 %70, i64 %71, i64 0
  %75 = add i64 %74, %67
  %76 = add nuw nsw i32 %63, 1
  %77 = shl i64 %66, 2
  %78 = icmp eq i32 %76, 56
  br i1 %78, label %35, label %62

79:
  %80 = phi double [ 0x7FF8000000000000, %3 ], [ %0, %1 ], [ %0, %1 ], [ 0.000000e+00, %35 ], [ %61, %40 ], [ %0, %1 ]
  ret double %80
}

define weak dso_local fp128 @sqrtl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  switch i128 %2, label %3 [
    i128 -170141183460469231731687303715884105728, label %81
    i128 170135991163610696904058773219554885632, label %81
    i128 0, label %81
  ]

3:
  %4 = and i128 %2, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  %6 = icmp slt i128 %2, 0
  %7 = or i1 %6, %5
  br i1 %7, label %81, label %8

8:
  %9 = lshr i128 %2, 112
  %10 = and i128 %2, 5192296858534827628530496329220095
  %11 = icmp eq i128 %9, 0
  br i1 %11, label %16, label %12

12:
  %13 = trunc nuw nsw i128 %9 to i32
  %14 = or disjoint i128 %10, 5192296858534827628530496329220096
  %15 = add nsw i32 %13, -16495
  br label %27

16:
  %17 = icmp eq i128 %10, 0
  br i1 %17, label %22, label %18

18:
  %19 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %10, i1 true)
  %20 = trunc nuw nsw i128 %19 to i32
  %21 = add nsw i32 %20, -15
  br label %22

22:
  %23 = phi i32 [ %21, %18 ], [ 113, %16 ]
  %24 = zext nneg i32 %23 to i128
  %25 = shl i128 %10, %24
  %26 = sub nuw nsw i32 -16494, %23
  br label %27

27:
  %28 = phi i128 [ %25, %22 ], [ %14, %12 ]
  %29 = phi i32 [ %26, %22 ], [ %15, %12 ]
  %30 = and i32 %29, 1
  %31 = or disjoint i32 %30, 14
  %32 = zext nneg i32 %31 to i128
  %33 = shl i128 %28, %32
  br label %64

34:
  %35 = icmp ne i128 %77, 0
  %36 = zext i1 %35 to i128
  %37 = or i128 %75, %36
  %38 = icmp eq i128 %37, 0
  br i1 %38, label %81, label %39

39:
  %40 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %37, i1 true)
  %41 = shl i128 %37, %40
  %42 = add nsw i32 %29, 128
  %43 = sub nsw i32 %42, %31
  %44 = trunc i32 %43 to i16
  %45 = sdiv i16 %44, 2
  %46 = add nsw i16 %45, -116
  %47 = sext i16 %46 to i32
  %48 = trunc nuw nsw i128 %40 to i32
  %49 = sub nsw i32 %47, %48
  %50 = add nsw i32 %49, 16509
  %51 = trunc i128 %41 to i32
  %52 = and i32 %51, 32767
  %53 = zext nneg i32 %50 to i128
  %54 = shl nuw nsw i128 %53, 112
  %55 = lshr i128 %41, 15
  %56 = add nuw nsw i128 %54, %55
  %57 = trunc i128 %55 to i32
  %58 = and i32 %57, 1
  %59 = add nuw nsw i32 %58, %52
  %60 = icmp samesign ugt i32 %59, 16384
  %61 = zext i1 %60 to i128
  %62 = add nuw nsw i128 %56, %61
  %63 = bitcast i128 %62 to fp128
  br label %81

64:
  %65 = phi i32 [ 0, %27 ], [ %78, %64 ]
  %66 = phi i128 [ 0, %27 ], [ %77, %64 ]
  %67 = phi i128 [ 0, %27 ], [ %75, %64 ]
  %68 = phi i128 [ %33, %27 ], [ %79, %64 ]
  %69 = tail call i128 @llvm.fshl.i128(i128 %66, i128 %68, i128 2)
  %70 = shl i128 %67, 2
  %71 = shl i128 %67, 1
  %72 = icmp ugt i128 %69, %70
  %73 = xor i128 %70, -1
  %74 = zext i1 %72 to i128
  %75 = or disjoint i128 %71, %74
  %76 = select i1 %72, i128 %73, i128 0
  %77 = add i128 %76, %69
  %78 = add nuw nsw i32 %65, 1
  %79 = shl i128 %68, 2
  %80 = icmp eq i32 %78, 116
  br i1 %80, label %34, label %64

81:
  %82 = phi fp128 [ 0xL00000000000000007FFF800000000000, %3 ], [ %0, %1 ], [ 0xL00000000000000000000000000000000, %34 ], [ %0, %1 ], [ %63, %39 ], [ %0, %1 ]
  ret fp128 %82
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i128 @llvm.ctlz.i128(i128, i1 immarg) #1

declare i32 @llvm.fshl.i32(i32, i32, i32) #2

declare i64 @llvm.fshl.i64(i64, i64, i64) #2

declare i128 @llvm.fshl.i128(i128, i128, i128) #2

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

