; Generated from soft-convert.c by libc-stubs/generate. Do not edit.
source_filename = "soft-convert.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

define weak dso_local float @__extendhfsf2(half noundef %0) local_unnamed_addr #0 {
  %2 = bitcast half %0 to i16
  %3 = and i16 %2, 32767
  %4 = icmp samesign ugt i16 %3, 31744
  br i1 %4, label %56, label %5

5:
  %6 = icmp eq i16 %3, 31744
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i16 %2, 0
  %9 = select i1 %8, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %56

10:
  %11 = lshr i16 %2, 10
  %12 = and i16 %11, 31
  %13 = and i16 %2, 1023
  %14 = icmp eq i16 %12, 0
  br i1 %14, label %20, label %15

15:
  %16 = zext nneg i16 %12 to i32
  %17 = or disjoint i16 %13, 1024
  %18 = add nsw i32 %16, -25
  %19 = icmp slt i16 %2, 0
  br label %36

20:
  %21 = zext nneg i16 %13 to i32
  %22 = icmp eq i16 %13, 0
  br i1 %22, label %27, label %23

23:
  %24 = tail call range(i16 6, 17) i16 @llvm.ctlz.i16(i16 %13, i1 true)
  %25 = zext nneg i16 %24 to i32
  %26 = add nsw i32 %25, -5
  br label %27

27:
  %28 = phi i32 [ %26, %23 ], [ 11, %20 ]
  %29 = shl nuw nsw i32 %21, %28
  %30 = trunc i32 %29 to i16
  %31 = sub nuw nsw i32 -24, %28
  %32 = icmp slt i16 %2, 0
  %33 = icmp eq i16 %30, 0
  br i1 %33, label %34, label %36

34:
  %35 = select i1 %32, float -0.000000e+00, float 0.000000e+00
  br label %56

36:
  %37 = phi i1 [ %19, %15 ], [ %32, %27 ]
  %38 = phi i32 [ %18, %15 ], [ %31, %27 ]
  %39 = phi i16 [ %17, %15 ], [ %30, %27 ]
  %40 = zext i16 %39 to i32
  %41 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %40, i1 true)
  %42 = shl i32 %40, %41
  %43 = sub nsw i32 %38, %41
  %44 = and i32 %42, 254
  %45 = shl nsw i32 %43, 23
  %46 = lshr i32 %42, 8
  %47 = and i32 %46, 1
  %48 = or disjoint i32 %47, %44
  %49 = icmp samesign ugt i32 %48, 128
  %50 = zext i1 %49 to i32
  %51 = select i1 %37, i32 -830472192, i32 1317011456
  %52 = add i32 %51, %45
  %53 = add nuw i32 %52, %46
  %54 = add nuw nsw i32 %53, %50
  %55 = bitcast i32 %54 to float
  br label %56

56:
  %57 = phi float [ 0x7FF8000000000000, %1 ], [ %9, %7 ], [ %35, %34 ], [ %55, %36 ]
  ret float %57
}

declare i16 @llvm.ctlz.i16(i16, i1 immarg) #1

define weak dso_local half @__truncsfhf2(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  br i1 %4, label %88, label %5

5:
  %6 = icmp eq i32 %3, 2139095040
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i32 %2, 0
  %9 = select i1 %8, half 0xHFC00, half 0xH7C00
  br label %88

10:
  %11 = lshr i32 %2, 23
  %12 = and i32 %11, 255
  %13 = and i32 %2, 8388607
  %14 = icmp eq i32 %12, 0
  br i1 %14, label %18, label %15

15:
  %16 = or disjoint i32 %13, 8388608
  %17 = add nsw i32 %12, -150
  br label %27

18:
  %19 = icmp eq i32 %13, 0
  br i1 %19, label %23, label %20

20:
  %21 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %22 = add nsw i32 %21, -8
  br label %23

23:
  %24 = phi i32 [ %22, %20 ], [ 24, %18 ]
  %25 = shl i32 %13, %24
  %26 = sub nuw nsw i32 -149, %24
  br label %27

27:
  %28 = phi i32 [ %16, %15 ], [ %25, %23 ]
  %29 = phi i32 [ %17, %15 ], [ %26, %23 ]
  %30 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %28, i1 false)
  %31 = sub nsw i32 16, %30
  %32 = tail call i32 @llvm.smax.i32(i32 %31, i32 0)
  %33 = icmp slt i32 %2, 0
  %34 = lshr i32 %28, %32
  %35 = shl i32 %34, %32
  %36 = icmp ne i32 %35, %28
  %37 = zext i1 %36 to i32
  %38 = or i32 %34, %37
  %39 = trunc i32 %38 to i16
  %40 = icmp eq i16 %39, 0
  br i1 %40, label %41, label %43

41:
  %42 = select i1 %33, half 0xH8000, half 0xH0000
  br label %88

43:
  %44 = add nsw i32 %32, %29
  %45 = tail call range(i16 0, 17) i16 @llvm.ctlz.i16(i16 %39, i1 true)
  %46 = zext nneg i16 %45 to i32
  %47 = shl i16 %39, %45
  %48 = sub nsw i32 %44, %46
  %49 = icmp sgt i32 %48, 0
  br i1 %49, label %50, label %52

50:
  %51 = select i1 %33, half 0xHFC00, half 0xH7C00
  br label %88

52:
  %53 = add nsw i32 %48, 29
  %54 = icmp slt i32 %48, -29
  br i1 %54, label %55, label %71

55:
  %56 = icmp samesign ult i32 %48, -44
  br i1 %56, label %57, label %60

57:
  %58 = icmp ne i16 %47, 0
  %59 = zext i1 %58 to i32
  br label %68

60:
  %61 = sub nuw nsw i32 -29, %48
  %62 = zext i16 %47 to i32
  %63 = lshr i32 %62, %61
  %64 = shl nuw nsw i32 %63, %61
  %65 = icmp ne i32 %64, %62
  %66 = zext i1 %65 to i32
  %67 = or i32 %63, %66
  br label %68

68:
  %69 = phi i32 [ %59, %57 ], [ %67, %60 ]
  %70 = trunc nuw nsw i32 %69 to i16
  br label %71

71:
  %72 = phi i32 [ 0, %68 ], [ %53, %52 ]
  %73 = phi i16 [ %70, %68 ], [ %47, %52 ]
  %74 = zext i16 %73 to i32
  %75 = and i32 %74, 31
  %76 = shl nuw nsw i32 %72, 10
  %77 = lshr i32 %74, 5
  %78 = add nuw nsw i32 %77, %76
  %79 = and i32 %77, 1
  %80 = add nuw nsw i32 %79, %75
  %81 = icmp samesign ugt i32 %80, 16
  %82 = zext i1 %81 to i32
  %83 = add nuw nsw i32 %78, %82
  %84 = trunc nuw nsw i32 %83 to i16
  %85 = select i1 %33, i16 -32768, i16 0
  %86 = or disjoint i16 %85, %84
  %87 = bitcast i16 %86 to half
  br label %88

88:
  %89 = phi half [ 0xH7E00, %1 ], [ %9, %7 ], [ %42, %41 ], [ %51, %50 ], [ %87, %71 ]
  ret half %89
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

define weak dso_local double @__extendhfdf2(half noundef %0) local_unnamed_addr #0 {
  %2 = bitcast half %0 to i16
  %3 = and i16 %2, 32767
  %4 = icmp samesign ugt i16 %3, 31744
  br i1 %4, label %61, label %5

5:
  %6 = icmp eq i16 %3, 31744
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i16 %2, 0
  %9 = select i1 %8, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %61

10:
  %11 = lshr i16 %2, 10
  %12 = and i16 %11, 31
  %13 = and i16 %2, 1023
  %14 = icmp eq i16 %12, 0
  br i1 %14, label %20, label %15

15:
  %16 = zext nneg i16 %12 to i32
  %17 = or disjoint i16 %13, 1024
  %18 = add nsw i32 %16, -25
  %19 = icmp slt i16 %2, 0
  br label %36

20:
  %21 = zext nneg i16 %13 to i32
  %22 = icmp eq i16 %13, 0
  br i1 %22, label %27, label %23

23:
  %24 = tail call range(i16 6, 17) i16 @llvm.ctlz.i16(i16 %13, i1 true)
  %25 = zext nneg i16 %24 to i32
  %26 = add nsw i32 %25, -5
  br label %27

27:
  %28 = phi i32 [ %26, %23 ], [ 11, %20 ]
  %29 = shl nuw nsw i32 %21, %28
  %30 = trunc i32 %29 to i16
  %31 = sub nuw nsw i32 -24, %28
  %32 = icmp slt i16 %2, 0
  %33 = icmp eq i16 %30, 0
  br i1 %33, label %34, label %36

34:
  %35 = select i1 %32, double -0.000000e+00, double 0.000000e+00
  br label %61

36:
  %37 = phi i1 [ %19, %15 ], [ %32, %27 ]
  %38 = phi i32 [ %18, %15 ], [ %31, %27 ]
  %39 = phi i16 [ %17, %15 ], [ %30, %27 ]
  %40 = zext i16 %39 to i64
  %41 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %40, i1 true)
  %42 = trunc nuw nsw i64 %41 to i32
  %43 = shl i64 %40, %41
  %44 = add nsw i32 %38, 1085
  %45 = sub nuw nsw i32 %44, %42
  %46 = trunc i64 %43 to i32
  %47 = and i32 %46, 2046
  %48 = zext nneg i32 %45 to i64
  %49 = shl nuw nsw i64 %48, 52
  %50 = lshr i64 %43, 11
  %51 = trunc i64 %50 to i32
  %52 = and i32 %51, 1
  %53 = or disjoint i32 %52, %47
  %54 = icmp samesign ugt i32 %53, 1024
  %55 = zext i1 %54 to i64
  %56 = select i1 %37, i64 -9223372036854775808, i64 0
  %57 = or disjoint i64 %50, %56
  %58 = add nuw nsw i64 %57, %49
  %59 = add nuw nsw i64 %58, %55
  %60 = bitcast i64 %59 to double
  br label %61

61:
  %62 = phi double [ 0x7FF8000000000000, %1 ], [ %9, %7 ], [ %35, %34 ], [ %60, %36 ]
  ret double %62
}

define weak dso_local half @__truncdfhf2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  br i1 %4, label %93, label %5

5:
  %6 = icmp eq i64 %3, 9218868437227405312
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i64 %2, 0
  %9 = select i1 %8, half 0xHFC00, half 0xH7C00
  br label %93

10:
  %11 = lshr i64 %2, 52
  %12 = and i64 %11, 2047
  %13 = and i64 %2, 4503599627370495
  %14 = icmp eq i64 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = trunc nuw nsw i64 %12 to i32
  %17 = or disjoint i64 %13, 4503599627370496
  %18 = add nsw i32 %16, -1075
  br label %30

19:
  %20 = icmp eq i64 %13, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %13, i1 true)
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = add nsw i32 %23, -11
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 53, %19 ]
  %27 = zext nneg i32 %26 to i64
  %28 = shl i64 %13, %27
  %29 = sub nuw nsw i32 -1074, %26
  br label %30

30:
  %31 = phi i32 [ %29, %25 ], [ %18, %15 ]
  %32 = phi i64 [ %28, %25 ], [ %17, %15 ]
  %33 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %32, i1 false)
  %34 = trunc nuw nsw i64 %33 to i32
  %35 = sub nsw i32 48, %34
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  %37 = icmp slt i64 %2, 0
  %38 = zext nneg i32 %36 to i64
  %39 = lshr i64 %32, %38
  %40 = shl i64 %39, %38
  %41 = icmp ne i64 %40, %32
  %42 = zext i1 %41 to i64
  %43 = or i64 %39, %42
  %44 = trunc i64 %43 to i16
  %45 = icmp eq i16 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = select i1 %37, half 0xH8000, half 0xH0000
  br label %93

48:
  %49 = add nsw i32 %36, %31
  %50 = tail call range(i16 0, 17) i16 @llvm.ctlz.i16(i16 %44, i1 true)
  %51 = zext nneg i16 %50 to i32
  %52 = shl i16 %44, %50
  %53 = sub nsw i32 %49, %51
  %54 = icmp sgt i32 %53, 0
  br i1 %54, label %55, label %57

55:
  %56 = select i1 %37, half 0xHFC00, half 0xH7C00
  br label %93

57:
  %58 = add nsw i32 %53, 29
  %59 = icmp slt i32 %53, -29
  br i1 %59, label %60, label %76

60:
  %61 = icmp samesign ult i32 %53, -44
  br i1 %61, label %62, label %65

62:
  %63 = icmp ne i16 %52, 0
  %64 = zext i1 %63 to i32
  br label %73

65:
  %66 = sub nuw nsw i32 -29, %53
  %67 = zext i16 %52 to i32
  %68 = lshr i32 %67, %66
  %69 = shl nuw nsw i32 %68, %66
  %70 = icmp ne i32 %69, %67
  %71 = zext i1 %70 to i32
  %72 = or i32 %68, %71
  br label %73

73:
  %74 = phi i32 [ %64, %62 ], [ %72, %65 ]
  %75 = trunc nuw nsw i32 %74 to i16
  br label %76

76:
  %77 = phi i32 [ 0, %73 ], [ %58, %57 ]
  %78 = phi i16 [ %75, %73 ], [ %52, %57 ]
  %79 = zext i16 %78 to i32
  %80 = and i32 %79, 31
  %81 = shl nuw nsw i32 %77, 10
  %82 = lshr i32 %79, 5
  %83 = add nuw nsw i32 %82, %81
  %84 = and i32 %82, 1
  %85 = add nuw nsw i32 %84, %80
  %86 = icmp samesign ugt i32 %85, 16
  %87 = zext i1 %86 to i32
  %88 = add nuw nsw i32 %83, %87
  %89 = trunc nuw nsw i32 %88 to i16
  %90 = select i1 %37, i16 -32768, i16 0
  %91 = or disjoint i16 %90, %89
  %92 = bitcast i16 %91 to half
  br label %93

93:
  %94 = phi half [ 0xH7E00, %1 ], [ %9, %7 ], [ %47, %46 ], [ %56, %55 ], [ %92, %76 ]
  ret half %94
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

define weak dso_local fp128 @__extendhftf2(half noundef %0) local_unnamed_addr #0 {
  %2 = bitcast half %0 to i16
  %3 = and i16 %2, 32767
  %4 = icmp samesign ugt i16 %3, 31744
  br i1 %4, label %61, label %5

5:
  %6 = icmp eq i16 %3, 31744
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i16 %2, 0
  %9 = select i1 %8, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %61

10:
  %11 = lshr i16 %2, 10
  %12 = and i16 %11, 31
  %13 = and i16 %2, 1023
  %14 = icmp eq i16 %12, 0
  br i1 %14, label %20, label %15

15:
  %16 = zext nneg i16 %12 to i32
  %17 = or disjoint i16 %13, 1024
  %18 = add nsw i32 %16, -25
  %19 = icmp slt i16 %2, 0
  br label %36

20:
  %21 = zext nneg i16 %13 to i32
  %22 = icmp eq i16 %13, 0
  br i1 %22, label %27, label %23

23:
  %24 = tail call range(i16 6, 17) i16 @llvm.ctlz.i16(i16 %13, i1 true)
  %25 = zext nneg i16 %24 to i32
  %26 = add nsw i32 %25, -5
  br label %27

27:
  %28 = phi i32 [ %26, %23 ], [ 11, %20 ]
  %29 = shl nuw nsw i32 %21, %28
  %30 = trunc i32 %29 to i16
  %31 = sub nuw nsw i32 -24, %28
  %32 = icmp slt i16 %2, 0
  %33 = icmp eq i16 %30, 0
  br i1 %33, label %34, label %36

34:
  %35 = select i1 %32, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %61

36:
  %37 = phi i1 [ %19, %15 ], [ %32, %27 ]
  %38 = phi i32 [ %18, %15 ], [ %31, %27 ]
  %39 = phi i16 [ %17, %15 ], [ %30, %27 ]
  %40 = zext i16 %39 to i128
  %41 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %40, i1 true)
  %42 = trunc nuw nsw i128 %41 to i32
  %43 = shl i128 %40, %41
  %44 = add nsw i32 %38, 16509
  %45 = sub nuw nsw i32 %44, %42
  %46 = trunc i128 %43 to i32
  %47 = and i32 %46, 32766
  %48 = zext nneg i32 %45 to i128
  %49 = shl nuw nsw i128 %48, 112
  %50 = lshr i128 %43, 15
  %51 = trunc i128 %50 to i32
  %52 = and i32 %51, 1
  %53 = or disjoint i32 %52, %47
  %54 = icmp samesign ugt i32 %53, 16384
  %55 = zext i1 %54 to i128
  %56 = select i1 %37, i128 -170141183460469231731687303715884105728, i128 0
  %57 = or disjoint i128 %50, %56
  %58 = add nuw nsw i128 %57, %49
  %59 = add nuw nsw i128 %58, %55
  %60 = bitcast i128 %59 to fp128
  br label %61

61:
  %62 = phi fp128 [ 0xL00000000000000007FFF800000000000, %1 ], [ %9, %7 ], [ %35, %34 ], [ %60, %36 ]
  ret fp128 %62
}

define weak dso_local half @__trunctfhf2(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %93, label %5

5:
  %6 = icmp eq i128 %3, 170135991163610696904058773219554885632
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i128 %2, 0
  %9 = select i1 %8, half 0xHFC00, half 0xH7C00
  br label %93

10:
  %11 = lshr i128 %2, 112
  %12 = and i128 %11, 32767
  %13 = and i128 %2, 5192296858534827628530496329220095
  %14 = icmp eq i128 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = trunc nuw nsw i128 %12 to i32
  %17 = or disjoint i128 %13, 5192296858534827628530496329220096
  %18 = add nsw i32 %16, -16495
  br label %30

19:
  %20 = icmp eq i128 %13, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %13, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = add nsw i32 %23, -15
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 113, %19 ]
  %27 = zext nneg i32 %26 to i128
  %28 = shl i128 %13, %27
  %29 = sub nuw nsw i32 -16494, %26
  br label %30

30:
  %31 = phi i32 [ %29, %25 ], [ %18, %15 ]
  %32 = phi i128 [ %28, %25 ], [ %17, %15 ]
  %33 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %32, i1 false)
  %34 = trunc nuw nsw i128 %33 to i32
  %35 = sub nsw i32 112, %34
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  %37 = icmp slt i128 %2, 0
  %38 = zext nneg i32 %36 to i128
  %39 = lshr i128 %32, %38
  %40 = shl i128 %39, %38
  %41 = icmp ne i128 %40, %32
  %42 = zext i1 %41 to i128
  %43 = or i128 %39, %42
  %44 = trunc i128 %43 to i16
  %45 = icmp eq i16 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = select i1 %37, half 0xH8000, half 0xH0000
  br label %93

48:
  %49 = add nsw i32 %36, %31
  %50 = tail call range(i16 0, 17) i16 @llvm.ctlz.i16(i16 %44, i1 true)
  %51 = zext nneg i16 %50 to i32
  %52 = shl i16 %44, %50
  %53 = sub nsw i32 %49, %51
  %54 = icmp sgt i32 %53, 0
  br i1 %54, label %55, label %57

55:
  %56 = select i1 %37, half 0xHFC00, half 0xH7C00
  br label %93

57:
  %58 = add nsw i32 %53, 29
  %59 = icmp slt i32 %53, -29
  br i1 %59, label %60, label %76

60:
  %61 = icmp samesign ult i32 %53, -44
  br i1 %61, label %62, label %65

62:
  %63 = icmp ne i16 %52, 0
  %64 = zext i1 %63 to i32
  br label %73

65:
  %66 = sub nuw nsw i32 -29, %53
  %67 = zext i16 %52 to i32
  %68 = lshr i32 %67, %66
  %69 = shl nuw nsw i32 %68, %66
  %70 = icmp ne i32 %69, %67
  %71 = zext i1 %70 to i32
  %72 = or i32 %68, %71
  br label %73

73:
  %74 = phi i32 [ %64, %62 ], [ %72, %65 ]
  %75 = trunc nuw nsw i32 %74 to i16
  br label %76

76:
  %77 = phi i32 [ 0, %73 ], [ %58, %57 ]
  %78 = phi i16 [ %75, %73 ], [ %52, %57 ]
  %79 = zext i16 %78 to i32
  %80 = and i32 %79, 31
  %81 = shl nuw nsw i32 %77, 10
  %82 = lshr i32 %79, 5
  %83 = add nuw nsw i32 %82, %81
  %84 = and i32 %82, 1
  %85 = add nuw nsw i32 %84, %80
  %86 = icmp samesign ugt i32 %85, 16
  %87 = zext i1 %86 to i32
  %88 = add nuw nsw i32 %83, %87
  %89 = trunc nuw nsw i32 %88 to i16
  %90 = select i1 %37, i16 -32768, i16 0
  %91 = or disjoint i16 %90, %89
  %92 = bitcast i16 %91 to half
  br label %93

93:
  %94 = phi half [ 0xH7E00, %1 ], [ %9, %7 ], [ %47, %46 ], [ %56, %55 ], [ %92, %76 ]
  ret half %94
}

declare i128 @llvm.ctlz.i128(i128, i1 immarg) #1

define weak dso_local float @__extendbfsf2(bfloat noundef %0) local_unnamed_addr #0 {
  %2 = bitcast bfloat %0 to i16
  %3 = and i16 %2, 32767
  %4 = icmp samesign ugt i16 %3, 32640
  br i1 %4, label %72, label %5

5:
  %6 = icmp eq i16 %3, 32640
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i16 %2, 0
  %9 = select i1 %8, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %72

10:
  %11 = lshr i16 %2, 7
  %12 = and i16 %11, 255
  %13 = and i16 %2, 127
  %14 = icmp eq i16 %12, 0
  br i1 %14, label %20, label %15

15:
  %16 = zext nneg i16 %12 to i32
  %17 = or disjoint i16 %13, 128
  %18 = add nsw i32 %16, -134
  %19 = icmp slt i16 %2, 0
  br label %36

20:
  %21 = zext nneg i16 %13 to i32
  %22 = icmp eq i16 %13, 0
  br i1 %22, label %27, label %23

23:
  %24 = tail call range(i16 9, 17) i16 @llvm.ctlz.i16(i16 %13, i1 true)
  %25 = zext nneg i16 %24 to i32
  %26 = add nsw i32 %25, -8
  br label %27

27:
  %28 = phi i32 [ %26, %23 ], [ 8, %20 ]
  %29 = shl nuw nsw i32 %21, %28
  %30 = trunc nuw nsw i32 %29 to i16
  %31 = sub nuw nsw i32 -133, %28
  %32 = icmp slt i16 %2, 0
  %33 = icmp eq i16 %13, 0
  br i1 %33, label %34, label %36

34:
  %35 = select i1 %32, float -0.000000e+00, float 0.000000e+00
  br label %72

36:
  %37 = phi i1 [ %19, %15 ], [ %32, %27 ]
  %38 = phi i32 [ %18, %15 ], [ %31, %27 ]
  %39 = phi i16 [ %17, %15 ], [ %30, %27 ]
  %40 = zext nneg i16 %39 to i32
  %41 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %40, i1 true)
  %42 = shl i32 %40, %41
  %43 = sub nsw i32 %38, %41
  %44 = icmp sgt i32 %43, 96
  br i1 %44, label %45, label %47

45:
  %46 = select i1 %37, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %72

47:
  %48 = add nsw i32 %43, 157
  %49 = icmp slt i32 %43, -157
  br i1 %49, label %50, label %57

50:
  %51 = sub nuw nsw i32 -157, %43
  %52 = lshr i32 %42, %51
  %53 = shl i32 %52, %51
  %54 = icmp ne i32 %53, %42
  %55 = zext i1 %54 to i32
  %56 = or i32 %52, %55
  br label %57

57:
  %58 = phi i32 [ %48, %47 ], [ 0, %50 ]
  %59 = phi i32 [ %42, %47 ], [ %56, %50 ]
  %60 = and i32 %59, 255
  %61 = shl nuw nsw i32 %58, 23
  %62 = lshr i32 %59, 8
  %63 = and i32 %62, 1
  %64 = add nuw nsw i32 %63, %60
  %65 = icmp samesign ugt i32 %64, 128
  %66 = zext i1 %65 to i32
  %67 = select i1 %37, i32 -2147483648, i32 0
  %68 = or disjoint i32 %61, %67
  %69 = add nuw nsw i32 %68, %62
  %70 = add nuw nsw i32 %69, %66
  %71 = bitcast i32 %70 to float
  br label %72

72:
  %73 = phi float [ 0x7FF8000000000000, %1 ], [ %9, %7 ], [ %35, %34 ], [ %46, %45 ], [ %71, %57 ]
  ret float %73
}

define weak dso_local bfloat @__truncsfbf2(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  br i1 %4, label %88, label %5

5:
  %6 = icmp eq i32 %3, 2139095040
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i32 %2, 0
  %9 = select i1 %8, bfloat 0xRFF80, bfloat 0xR7F80
  br label %88

10:
  %11 = lshr i32 %2, 23
  %12 = and i32 %11, 255
  %13 = and i32 %2, 8388607
  %14 = icmp eq i32 %12, 0
  br i1 %14, label %18, label %15

15:
  %16 = or disjoint i32 %13, 8388608
  %17 = add nsw i32 %12, -150
  br label %27

18:
  %19 = icmp eq i32 %13, 0
  br i1 %19, label %23, label %20

20:
  %21 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %22 = add nsw i32 %21, -8
  br label %23

23:
  %24 = phi i32 [ %22, %20 ], [ 24, %18 ]
  %25 = shl i32 %13, %24
  %26 = sub nuw nsw i32 -149, %24
  br label %27

27:
  %28 = phi i32 [ %16, %15 ], [ %25, %23 ]
  %29 = phi i32 [ %17, %15 ], [ %26, %23 ]
  %30 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %28, i1 false)
  %31 = sub nsw i32 16, %30
  %32 = tail call i32 @llvm.smax.i32(i32 %31, i32 0)
  %33 = icmp slt i32 %2, 0
  %34 = lshr i32 %28, %32
  %35 = shl i32 %34, %32
  %36 = icmp ne i32 %35, %28
  %37 = zext i1 %36 to i32
  %38 = or i32 %34, %37
  %39 = trunc i32 %38 to i16
  %40 = icmp eq i16 %39, 0
  br i1 %40, label %41, label %43

41:
  %42 = select i1 %33, bfloat 0xR8000, bfloat 0xR0000
  br label %88

43:
  %44 = add nsw i32 %32, %29
  %45 = tail call range(i16 0, 17) i16 @llvm.ctlz.i16(i16 %39, i1 true)
  %46 = zext nneg i16 %45 to i32
  %47 = shl i16 %39, %45
  %48 = sub nsw i32 %44, %46
  %49 = icmp sgt i32 %48, 112
  br i1 %49, label %50, label %52

50:
  %51 = select i1 %33, bfloat 0xRFF80, bfloat 0xR7F80
  br label %88

52:
  %53 = add nsw i32 %48, 141
  %54 = icmp slt i32 %48, -141
  br i1 %54, label %55, label %71

55:
  %56 = icmp samesign ult i32 %48, -156
  br i1 %56, label %57, label %60

57:
  %58 = icmp ne i16 %47, 0
  %59 = zext i1 %58 to i32
  br label %68

60:
  %61 = sub nuw nsw i32 -141, %48
  %62 = zext i16 %47 to i32
  %63 = lshr i32 %62, %61
  %64 = shl nuw nsw i32 %63, %61
  %65 = icmp ne i32 %64, %62
  %66 = zext i1 %65 to i32
  %67 = or i32 %63, %66
  br label %68

68:
  %69 = phi i32 [ %59, %57 ], [ %67, %60 ]
  %70 = trunc nuw nsw i32 %69 to i16
  br label %71

71:
  %72 = phi i32 [ 0, %68 ], [ %53, %52 ]
  %73 = phi i16 [ %70, %68 ], [ %47, %52 ]
  %74 = zext i16 %73 to i32
  %75 = and i32 %74, 255
  %76 = shl nuw nsw i32 %72, 7
  %77 = lshr i32 %74, 8
  %78 = add nuw nsw i32 %77, %76
  %79 = and i32 %77, 1
  %80 = add nuw nsw i32 %79, %75
  %81 = icmp samesign ugt i32 %80, 128
  %82 = zext i1 %81 to i32
  %83 = add nuw nsw i32 %78, %82
  %84 = trunc nuw nsw i32 %83 to i16
  %85 = select i1 %33, i16 -32768, i16 0
  %86 = or disjoint i16 %85, %84
  %87 = bitcast i16 %86 to bfloat
  br label %88

88:
  %89 = phi bfloat [ 0xR7FC0, %1 ], [ %9, %7 ], [ %42, %41 ], [ %51, %50 ], [ %87, %71 ]
  ret bfloat %89
}

define weak dso_local bfloat @__truncdfbf2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  br i1 %4, label %93, label %5

5:
  %6 = icmp eq i64 %3, 9218868437227405312
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i64 %2, 0
  %9 = select i1 %8, bfloat 0xRFF80, bfloat 0xR7F80
  br label %93

10:
  %11 = lshr i64 %2, 52
  %12 = and i64 %11, 2047
  %13 = and i64 %2, 4503599627370495
  %14 = icmp eq i64 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = trunc nuw nsw i64 %12 to i32
  %17 = or disjoint i64 %13, 4503599627370496
  %18 = add nsw i32 %16, -1075
  br label %30

19:
  %20 = icmp eq i64 %13, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %13, i1 true)
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = add nsw i32 %23, -11
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 53, %19 ]
  %27 = zext nneg i32 %26 to i64
  %28 = shl i64 %13, %27
  %29 = sub nuw nsw i32 -1074, %26
  br label %30

30:
  %31 = phi i32 [ %29, %25 ], [ %18, %15 ]
  %32 = phi i64 [ %28, %25 ], [ %17, %15 ]
  %33 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %32, i1 false)
  %34 = trunc nuw nsw i64 %33 to i32
  %35 = sub nsw i32 48, %34
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  %37 = icmp slt i64 %2, 0
  %38 = zext nneg i32 %36 to i64
  %39 = lshr i64 %32, %38
  %40 = shl i64 %39, %38
  %41 = icmp ne i64 %40, %32
  %42 = zext i1 %41 to i64
  %43 = or i64 %39, %42
  %44 = trunc i64 %43 to i16
  %45 = icmp eq i16 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = select i1 %37, bfloat 0xR8000, bfloat 0xR0000
  br label %93

48:
  %49 = add nsw i32 %36, %31
  %50 = tail call range(i16 0, 17) i16 @llvm.ctlz.i16(i16 %44, i1 true)
  %51 = zext nneg i16 %50 to i32
  %52 = shl i16 %44, %50
  %53 = sub nsw i32 %49, %51
  %54 = icmp sgt i32 %53, 112
  br i1 %54, label %55, label %57

55:
  %56 = select i1 %37, bfloat 0xRFF80, bfloat 0xR7F80
  br label %93

57:
  %58 = add nsw i32 %53, 141
  %59 = icmp slt i32 %53, -141
  br i1 %59, label %60, label %76

60:
  %61 = icmp samesign ult i32 %53, -156
  br i1 %61, label %62, label %65

62:
  %63 = icmp ne i16 %52, 0
  %64 = zext i1 %63 to i32
  br label %73

65:
  %66 = sub nuw nsw i32 -141, %53
  %67 = zext i16 %52 to i32
  %68 = lshr i32 %67, %66
  %69 = shl nuw nsw i32 %68, %66
  %70 = icmp ne i32 %69, %67
  %71 = zext i1 %70 to i32
  %72 = or i32 %68, %71
  br label %73

73:
  %74 = phi i32 [ %64, %62 ], [ %72, %65 ]
  %75 = trunc nuw nsw i32 %74 to i16
  br label %76

76:
  %77 = phi i32 [ 0, %73 ], [ %58, %57 ]
  %78 = phi i16 [ %75, %73 ], [ %52, %57 ]
  %79 = zext i16 %78 to i32
  %80 = and i32 %79, 255
  %81 = shl nuw nsw i32 %77, 7
  %82 = lshr i32 %79, 8
  %83 = add nuw nsw i32 %82, %81
  %84 = and i32 %82, 1
  %85 = add nuw nsw i32 %84, %80
  %86 = icmp samesign ugt i32 %85, 128
  %87 = zext i1 %86 to i32
  %88 = add nuw nsw i32 %83, %87
  %89 = trunc nuw nsw i32 %88 to i16
  %90 = select i1 %37, i16 -32768, i16 0
  %91 = or disjoint i16 %90, %89
  %92 = bitcast i16 %91 to bfloat
  br label %93

93:
  %94 = phi bfloat [ 0xR7FC0, %1 ], [ %9, %7 ], [ %47, %46 ], [ %56, %55 ], [ %92, %76 ]
  ret bfloat %94
}

define weak dso_local bfloat @__trunctfbf2(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %93, label %5

5:
  %6 = icmp eq i128 %3, 170135991163610696904058773219554885632
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i128 %2, 0
  %9 = select i1 %8, bfloat 0xRFF80, bfloat 0xR7F80
  br label %93

10:
  %11 = lshr i128 %2, 112
  %12 = and i128 %11, 32767
  %13 = and i128 %2, 5192296858534827628530496329220095
  %14 = icmp eq i128 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = trunc nuw nsw i128 %12 to i32
  %17 = or disjoint i128 %13, 5192296858534827628530496329220096
  %18 = add nsw i32 %16, -16495
  br label %30

19:
  %20 = icmp eq i128 %13, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %13, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = add nsw i32 %23, -15
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 113, %19 ]
  %27 = zext nneg i32 %26 to i128
  %28 = shl i128 %13, %27
  %29 = sub nuw nsw i32 -16494, %26
  br label %30

30:
  %31 = phi i32 [ %29, %25 ], [ %18, %15 ]
  %32 = phi i128 [ %28, %25 ], [ %17, %15 ]
  %33 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %32, i1 false)
  %34 = trunc nuw nsw i128 %33 to i32
  %35 = sub nsw i32 112, %34
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  %37 = icmp slt i128 %2, 0
  %38 = zext nneg i32 %36 to i128
  %39 = lshr i128 %32, %38
  %40 = shl i128 %39, %38
  %41 = icmp ne i128 %40, %32
  %42 = zext i1 %41 to i128
  %43 = or i128 %39, %42
  %44 = trunc i128 %43 to i16
  %45 = icmp eq i16 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = select i1 %37, bfloat 0xR8000, bfloat 0xR0000
  br label %93

48:
  %49 = add nsw i32 %36, %31
  %50 = tail call range(i16 0, 17) i16 @llvm.ctlz.i16(i16 %44, i1 true)
  %51 = zext nneg i16 %50 to i32
  %52 = shl i16 %44, %50
  %53 = sub nsw i32 %49, %51
  %54 = icmp sgt i32 %53, 112
  br i1 %54, label %55, label %57

55:
  %56 = select i1 %37, bfloat 0xRFF80, bfloat 0xR7F80
  br label %93

57:
  %58 = add nsw i32 %53, 141
  %59 = icmp slt i32 %53, -141
  br i1 %59, label %60, label %76

60:
  %61 = icmp samesign ult i32 %53, -156
  br i1 %61, label %62, label %65

62:
  %63 = icmp ne i16 %52, 0
  %64 = zext i1 %63 to i32
  br label %73

65:
  %66 = sub nuw nsw i32 -141, %53
  %67 = zext i16 %52 to i32
  %68 = lshr i32 %67, %66
  %69 = shl nuw nsw i32 %68, %66
  %70 = icmp ne i32 %69, %67
  %71 = zext i1 %70 to i32
  %72 = or i32 %68, %71
  br label %73

73:
  %74 = phi i32 [ %64, %62 ], [ %72, %65 ]
  %75 = trunc nuw nsw i32 %74 to i16
  br label %76

76:
  %77 = phi i32 [ 0, %73 ], [ %58, %57 ]
  %78 = phi i16 [ %75, %73 ], [ %52, %57 ]
  %79 = zext i16 %78 to i32
  %80 = and i32 %79, 255
  %81 = shl nuw nsw i32 %77, 7
  %82 = lshr i32 %79, 8
  %83 = add nuw nsw i32 %82, %81
  %84 = and i32 %82, 1
  %85 = add nuw nsw i32 %84, %80
  %86 = icmp samesign ugt i32 %85, 128
  %87 = zext i1 %86 to i32
  %88 = add nuw nsw i32 %83, %87
  %89 = trunc nuw nsw i32 %88 to i16
  %90 = select i1 %37, i16 -32768, i16 0
  %91 = or disjoint i16 %90, %89
  %92 = bitcast i16 %91 to bfloat
  br label %93

93:
  %94 = phi bfloat [ 0xR7FC0, %1 ], [ %9, %7 ], [ %47, %46 ], [ %56, %55 ], [ %92, %76 ]
  ret bfloat %94
}

define weak dso_local double @__extendsfdf2(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  br i1 %4, label %57, label %5

5:
  %6 = icmp eq i32 %3, 2139095040
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i32 %2, 0
  %9 = select i1 %8, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %57

10:
  %11 = lshr i32 %2, 23
  %12 = and i32 %11, 255
  %13 = and i32 %2, 8388607
  %14 = icmp eq i32 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = or disjoint i32 %13, 8388608
  %17 = add nsw i32 %12, -150
  %18 = icmp slt i32 %2, 0
  br label %32

19:
  %20 = icmp eq i32 %13, 0
  br i1 %20, label %24, label %21

21:
  %22 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %23 = add nsw i32 %22, -8
  br label %24

24:
  %25 = phi i32 [ %23, %21 ], [ 24, %19 ]
  %26 = shl i32 %13, %25
  %27 = sub nuw nsw i32 -149, %25
  %28 = icmp slt i32 %2, 0
  %29 = icmp eq i32 %26, 0
  br i1 %29, label %30, label %32

30:
  %31 = select i1 %28, double -0.000000e+00, double 0.000000e+00
  br label %57

32:
  %33 = phi i1 [ %18, %15 ], [ %28, %24 ]
  %34 = phi i32 [ %17, %15 ], [ %27, %24 ]
  %35 = phi i32 [ %16, %15 ], [ %26, %24 ]
  %36 = zext i32 %35 to i64
  %37 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %36, i1 true)
  %38 = trunc nuw nsw i64 %37 to i32
  %39 = shl i64 %36, %37
  %40 = add nsw i32 %34, 1085
  %41 = sub nuw nsw i32 %40, %38
  %42 = trunc i64 %39 to i32
  %43 = and i32 %42, 2046
  %44 = zext nneg i32 %41 to i64
  %45 = shl nuw nsw i64 %44, 52
  %46 = lshr i64 %39, 11
  %47 = trunc i64 %46 to i32
  %48 = and i32 %47, 1
  %49 = or disjoint i32 %48, %43
  %50 = icmp samesign ugt i32 %49, 1024
  %51 = zext i1 %50 to i64
  %52 = select i1 %33, i64 -9223372036854775808, i64 0
  %53 = or disjoint i64 %46, %52
  %54 = add nuw nsw i64 %53, %45
  %55 = add nuw nsw i64 %54, %51
  %56 = bitcast i64 %55 to double
  br label %57

57:
  %58 = phi double [ 0x7FF8000000000000, %1 ], [ %9, %7 ], [ %31, %30 ], [ %56, %32 ]
  ret double %58
}

define weak dso_local float @__truncdfsf2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  br i1 %4, label %86, label %5

5:
  %6 = icmp eq i64 %3, 9218868437227405312
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i64 %2, 0
  %9 = select i1 %8, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %86

10:
  %11 = lshr i64 %2, 52
  %12 = and i64 %11, 2047
  %13 = and i64 %2, 4503599627370495
  %14 = icmp eq i64 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = trunc nuw nsw i64 %12 to i32
  %17 = or disjoint i64 %13, 4503599627370496
  %18 = add nsw i32 %16, -1075
  br label %30

19:
  %20 = icmp eq i64 %13, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %13, i1 true)
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = add nsw i32 %23, -11
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 53, %19 ]
  %27 = zext nneg i32 %26 to i64
  %28 = shl i64 %13, %27
  %29 = sub nuw nsw i32 -1074, %26
  br label %30

30:
  %31 = phi i32 [ %29, %25 ], [ %18, %15 ]
  %32 = phi i64 [ %28, %25 ], [ %17, %15 ]
  %33 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %32, i1 false)
  %34 = trunc nuw nsw i64 %33 to i32
  %35 = sub nsw i32 32, %34
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  %37 = icmp slt i64 %2, 0
  %38 = zext nneg i32 %36 to i64
  %39 = lshr i64 %32, %38
  %40 = shl i64 %39, %38
  %41 = icmp ne i64 %40, %32
  %42 = zext i1 %41 to i64
  %43 = or i64 %39, %42
  %44 = trunc i64 %43 to i32
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = select i1 %37, float -0.000000e+00, float 0.000000e+00
  br label %86

48:
  %49 = add nsw i32 %36, %31
  %50 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %44, i1 true)
  %51 = shl i32 %44, %50
  %52 = sub nsw i32 %49, %50
  %53 = icmp sgt i32 %52, 96
  br i1 %53, label %54, label %56

54:
  %55 = select i1 %37, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %86

56:
  %57 = add nsw i32 %52, 157
  %58 = icmp slt i32 %52, -157
  br i1 %58, label %59, label %71

59:
  %60 = icmp samesign ult i32 %52, -188
  br i1 %60, label %61, label %64

61:
  %62 = icmp ne i32 %51, 0
  %63 = zext i1 %62 to i32
  br label %71

64:
  %65 = sub nuw nsw i32 -157, %52
  %66 = lshr i32 %51, %65
  %67 = shl i32 %66, %65
  %68 = icmp ne i32 %67, %51
  %69 = zext i1 %68 to i32
  %70 = or i32 %66, %69
  br label %71

71:
  %72 = phi i32 [ %57, %56 ], [ 0, %64 ], [ 0, %61 ]
  %73 = phi i32 [ %51, %56 ], [ %70, %64 ], [ %63, %61 ]
  %74 = and i32 %73, 255
  %75 = shl nuw nsw i32 %72, 23
  %76 = lshr i32 %73, 8
  %77 = and i32 %76, 1
  %78 = add nuw nsw i32 %77, %74
  %79 = icmp samesign ugt i32 %78, 128
  %80 = zext i1 %79 to i32
  %81 = select i1 %37, i32 -2147483648, i32 0
  %82 = or disjoint i32 %75, %81
  %83 = add nuw nsw i32 %82, %76
  %84 = add nuw nsw i32 %83, %80
  %85 = bitcast i32 %84 to float
  br label %86

86:
  %87 = phi float [ 0x7FF8000000000000, %1 ], [ %9, %7 ], [ %47, %46 ], [ %55, %54 ], [ %85, %71 ]
  ret float %87
}

define weak dso_local fp128 @__extendsftf2(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = icmp samesign ugt i32 %3, 2139095040
  br i1 %4, label %57, label %5

5:
  %6 = icmp eq i32 %3, 2139095040
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i32 %2, 0
  %9 = select i1 %8, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %57

10:
  %11 = lshr i32 %2, 23
  %12 = and i32 %11, 255
  %13 = and i32 %2, 8388607
  %14 = icmp eq i32 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = or disjoint i32 %13, 8388608
  %17 = add nsw i32 %12, -150
  %18 = icmp slt i32 %2, 0
  br label %32

19:
  %20 = icmp eq i32 %13, 0
  br i1 %20, label %24, label %21

21:
  %22 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %23 = add nsw i32 %22, -8
  br label %24

24:
  %25 = phi i32 [ %23, %21 ], [ 24, %19 ]
  %26 = shl i32 %13, %25
  %27 = sub nuw nsw i32 -149, %25
  %28 = icmp slt i32 %2, 0
  %29 = icmp eq i32 %26, 0
  br i1 %29, label %30, label %32

30:
  %31 = select i1 %28, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %57

32:
  %33 = phi i1 [ %18, %15 ], [ %28, %24 ]
  %34 = phi i32 [ %17, %15 ], [ %27, %24 ]
  %35 = phi i32 [ %16, %15 ], [ %26, %24 ]
  %36 = zext i32 %35 to i128
  %37 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %36, i1 true)
  %38 = trunc nuw nsw i128 %37 to i32
  %39 = shl i128 %36, %37
  %40 = add nsw i32 %34, 16509
  %41 = sub nuw nsw i32 %40, %38
  %42 = trunc i128 %39 to i32
  %43 = and i32 %42, 32766
  %44 = zext nneg i32 %41 to i128
  %45 = shl nuw nsw i128 %44, 112
  %46 = lshr i128 %39, 15
  %47 = trunc i128 %46 to i32
  %48 = and i32 %47, 1
  %49 = or disjoint i32 %48, %43
  %50 = icmp samesign ugt i32 %49, 16384
  %51 = zext i1 %50 to i128
  %52 = select i1 %33, i128 -170141183460469231731687303715884105728, i128 0
  %53 = or disjoint i128 %46, %52
  %54 = add nuw nsw i128 %53, %45
  %55 = add nuw nsw i128 %54, %51
  %56 = bitcast i128 %55 to fp128
  br label %57

57:
  %58 = phi fp128 [ 0xL00000000000000007FFF800000000000, %1 ], [ %9, %7 ], [ %31, %30 ], [ %56, %32 ]
  ret fp128 %58
}

define weak dso_local float @__trunctfsf2(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %86, label %5

5:
  %6 = icmp eq i128 %3, 170135991163610696904058773219554885632
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i128 %2, 0
  %9 = select i1 %8, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %86

10:
  %11 = lshr i128 %2, 112
  %12 = and i128 %11, 32767
  %13 = and i128 %2, 5192296858534827628530496329220095
  %14 = icmp eq i128 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = trunc nuw nsw i128 %12 to i32
  %17 = or disjoint i128 %13, 5192296858534827628530496329220096
  %18 = add nsw i32 %16, -16495
  br label %30

19:
  %20 = icmp eq i128 %13, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %13, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = add nsw i32 %23, -15
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 113, %19 ]
  %27 = zext nneg i32 %26 to i128
  %28 = shl i128 %13, %27
  %29 = sub nuw nsw i32 -16494, %26
  br label %30

30:
  %31 = phi i32 [ %29, %25 ], [ %18, %15 ]
  %32 = phi i128 [ %28, %25 ], [ %17, %15 ]
  %33 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %32, i1 false)
  %34 = trunc nuw nsw i128 %33 to i32
  %35 = sub nsw i32 96, %34
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  %37 = icmp slt i128 %2, 0
  %38 = zext nneg i32 %36 to i128
  %39 = lshr i128 %32, %38
  %40 = shl i128 %39, %38
  %41 = icmp ne i128 %40, %32
  %42 = zext i1 %41 to i128
  %43 = or i128 %39, %42
  %44 = trunc i128 %43 to i32
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = select i1 %37, float -0.000000e+00, float 0.000000e+00
  br label %86

48:
  %49 = add nsw i32 %36, %31
  %50 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %44, i1 true)
  %51 = shl i32 %44, %50
  %52 = sub nsw i32 %49, %50
  %53 = icmp sgt i32 %52, 96
  br i1 %53, label %54, label %56

54:
  %55 = select i1 %37, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %86

56:
  %57 = add nsw i32 %52, 157
  %58 = icmp slt i32 %52, -157
  br i1 %58, label %59, label %71

59:
  %60 = icmp samesign ult i32 %52, -188
  br i1 %60, label %61, label %64

61:
  %62 = icmp ne i32 %51, 0
  %63 = zext i1 %62 to i32
  br label %71

64:
  %65 = sub nuw nsw i32 -157, %52
  %66 = lshr i32 %51, %65
  %67 = shl i32 %66, %65
  %68 = icmp ne i32 %67, %51
  %69 = zext i1 %68 to i32
  %70 = or i32 %66, %69
  br label %71

71:
  %72 = phi i32 [ %57, %56 ], [ 0, %64 ], [ 0, %61 ]
  %73 = phi i32 [ %51, %56 ], [ %70, %64 ], [ %63, %61 ]
  %74 = and i32 %73, 255
  %75 = shl nuw nsw i32 %72, 23
  %76 = lshr i32 %73, 8
  %77 = and i32 %76, 1
  %78 = add nuw nsw i32 %77, %74
  %79 = icmp samesign ugt i32 %78, 128
  %80 = zext i1 %79 to i32
  %81 = select i1 %37, i32 -2147483648, i32 0
  %82 = or disjoint i32 %75, %81
  %83 = add nuw nsw i32 %82, %76
  %84 = add nuw nsw i32 %83, %80
  %85 = bitcast i32 %84 to float
  br label %86

86:
  %87 = phi float [ 0x7FF8000000000000, %1 ], [ %9, %7 ], [ %47, %46 ], [ %55, %54 ], [ %85, %71 ]
  ret float %87
}

define weak dso_local fp128 @__extenddftf2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp samesign ugt i64 %3, 9218868437227405312
  br i1 %4, label %60, label %5

5:
  %6 = icmp eq i64 %3, 9218868437227405312
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i64 %2, 0
  %9 = select i1 %8, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %60

10:
  %11 = lshr i64 %2, 52
  %12 = and i64 %11, 2047
  %13 = and i64 %2, 4503599627370495
  %14 = icmp eq i64 %12, 0
  br i1 %14, label %20, label %15

15:
  %16 = trunc nuw nsw i64 %12 to i32
  %17 = or disjoint i64 %13, 4503599627370496
  %18 = add nsw i32 %16, -1075
  %19 = icmp slt i64 %2, 0
  br label %35

20:
  %21 = icmp eq i64 %13, 0
  br i1 %21, label %26, label %22

22:
  %23 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %13, i1 true)
  %24 = trunc nuw nsw i64 %23 to i32
  %25 = add nsw i32 %24, -11
  br label %26

26:
  %27 = phi i32 [ %25, %22 ], [ 53, %20 ]
  %28 = zext nneg i32 %27 to i64
  %29 = shl i64 %13, %28
  %30 = sub nuw nsw i32 -1074, %27
  %31 = icmp slt i64 %2, 0
  %32 = icmp eq i64 %29, 0
  br i1 %32, label %33, label %35

33:
  %34 = select i1 %31, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %60

35:
  %36 = phi i1 [ %19, %15 ], [ %31, %26 ]
  %37 = phi i32 [ %18, %15 ], [ %30, %26 ]
  %38 = phi i64 [ %17, %15 ], [ %29, %26 ]
  %39 = zext i64 %38 to i128
  %40 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %39, i1 true)
  %41 = trunc nuw nsw i128 %40 to i32
  %42 = shl i128 %39, %40
  %43 = add nsw i32 %37, 16509
  %44 = sub nuw nsw i32 %43, %41
  %45 = trunc i128 %42 to i32
  %46 = and i32 %45, 32766
  %47 = zext nneg i32 %44 to i128
  %48 = shl nuw nsw i128 %47, 112
  %49 = lshr i128 %42, 15
  %50 = trunc i128 %49 to i32
  %51 = and i32 %50, 1
  %52 = or disjoint i32 %51, %46
  %53 = icmp samesign ugt i32 %52, 16384
  %54 = zext i1 %53 to i128
  %55 = select i1 %36, i128 -170141183460469231731687303715884105728, i128 0
  %56 = or disjoint i128 %49, %55
  %57 = add nuw nsw i128 %56, %48
  %58 = add nuw nsw i128 %57, %54
  %59 = bitcast i128 %58 to fp128
  br label %60

60:
  %61 = phi fp128 [ 0xL00000000000000007FFF800000000000, %1 ], [ %9, %7 ], [ %34, %33 ], [ %59, %35 ]
  ret fp128 %61
}

define weak dso_local double @__trunctfdf2(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %91, label %5

5:
  %6 = icmp eq i128 %3, 170135991163610696904058773219554885632
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i128 %2, 0
  %9 = select i1 %8, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %91

10:
  %11 = lshr i128 %2, 112
  %12 = and i128 %11, 32767
  %13 = and i128 %2, 5192296858534827628530496329220095
  %14 = icmp eq i128 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = trunc nuw nsw i128 %12 to i32
  %17 = or disjoint i128 %13, 5192296858534827628530496329220096
  %18 = add nsw i32 %16, -16495
  br label %30

19:
  %20 = icmp eq i128 %13, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %13, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = add nsw i32 %23, -15
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 113, %19 ]
  %27 = zext nneg i32 %26 to i128
  %28 = shl i128 %13, %27
  %29 = sub nuw nsw i32 -16494, %26
  br label %30

30:
  %31 = phi i32 [ %29, %25 ], [ %18, %15 ]
  %32 = phi i128 [ %28, %25 ], [ %17, %15 ]
  %33 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %32, i1 false)
  %34 = trunc nuw nsw i128 %33 to i32
  %35 = sub nsw i32 64, %34
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  %37 = icmp slt i128 %2, 0
  %38 = zext nneg i32 %36 to i128
  %39 = lshr i128 %32, %38
  %40 = shl i128 %39, %38
  %41 = icmp ne i128 %40, %32
  %42 = zext i1 %41 to i128
  %43 = or i128 %39, %42
  %44 = trunc i128 %43 to i64
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = select i1 %37, double -0.000000e+00, double 0.000000e+00
  br label %91

48:
  %49 = add nsw i32 %36, %31
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %44, i1 true)
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = shl i64 %44, %50
  %53 = sub nsw i32 %49, %51
  %54 = icmp sgt i32 %53, 960
  br i1 %54, label %55, label %57

55:
  %56 = select i1 %37, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %91

57:
  %58 = add nsw i32 %53, 1085
  %59 = icmp slt i32 %53, -1085
  br i1 %59, label %60, label %73

60:
  %61 = icmp samesign ult i32 %53, -1148
  br i1 %61, label %62, label %65

62:
  %63 = icmp ne i64 %52, 0
  %64 = zext i1 %63 to i64
  br label %73

65:
  %66 = sub nuw nsw i32 -1085, %53
  %67 = zext nneg i32 %66 to i64
  %68 = lshr i64 %52, %67
  %69 = shl i64 %68, %67
  %70 = icmp ne i64 %69, %52
  %71 = zext i1 %70 to i64
  %72 = or i64 %68, %71
  br label %73

73:
  %74 = phi i32 [ %58, %57 ], [ 0, %65 ], [ 0, %62 ]
  %75 = phi i64 [ %52, %57 ], [ %72, %65 ], [ %64, %62 ]
  %76 = trunc i64 %75 to i32
  %77 = and i32 %76, 2047
  %78 = zext nneg i32 %74 to i64
  %79 = shl nuw nsw i64 %78, 52
  %80 = lshr i64 %75, 11
  %81 = trunc i64 %80 to i32
  %82 = and i32 %81, 1
  %83 = add nuw nsw i32 %82, %77
  %84 = icmp samesign ugt i32 %83, 1024
  %85 = zext i1 %84 to i64
  %86 = select i1 %37, i64 -9223372036854775808, i64 0
  %87 = or disjoint i64 %80, %86
  %88 = add nuw nsw i64 %87, %79
  %89 = add nuw nsw i64 %88, %85
  %90 = bitcast i64 %89 to double
  br label %91

91:
  %92 = phi double [ 0x7FF8000000000000, %1 ], [ %9, %7 ], [ %47, %46 ], [ %56, %55 ], [ %90, %73 ]
  ret double %92
}

define weak dso_local i32 @__fixsfsi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %30, label %6

6:
  %7 = and i32 %2, 8388607
  %8 = or disjoint i32 %7, 8388608
  %9 = add nsw i32 %4, -150
  %10 = icmp slt i32 %2, 0
  %11 = and i32 %2, 2147483647
  %12 = icmp samesign ult i32 %11, 2139095041
  %13 = select i1 %10, i1 %12, i1 false
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %30, label %15

15:
  %16 = and i32 %2, 2139095040
  %17 = icmp eq i32 %16, 2139095040
  %18 = icmp samesign ugt i32 %4, 157
  %19 = or i1 %17, %18
  br i1 %19, label %20, label %22

20:
  %21 = select i1 %13, i32 -2147483648, i32 2147483647
  br label %30

22:
  %23 = icmp samesign ult i32 %4, 150
  %24 = sub nsw i32 150, %4
  %25 = lshr i32 %8, %24
  %26 = shl nuw nsw i32 %8, %9
  %27 = select i1 %23, i32 %25, i32 %26
  %28 = sub nsw i32 0, %27
  %29 = select i1 %13, i32 %28, i32 %27
  br label %30

30:
  %31 = phi i32 [ %29, %22 ], [ %21, %20 ], [ 0, %6 ], [ 0, %1 ]
  ret i32 %31
}

define weak dso_local i32 @__fixunssfsi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %27, label %6

6:
  %7 = and i32 %2, 8388607
  %8 = or disjoint i32 %7, 8388608
  %9 = add nsw i32 %4, -150
  %10 = icmp slt i32 %2, 0
  %11 = and i32 %2, 2147483647
  %12 = icmp samesign ult i32 %11, 2139095041
  %13 = select i1 %10, i1 %12, i1 false
  %14 = icmp samesign ult i32 %4, 127
  %15 = select i1 %14, i1 true, i1 %13
  br i1 %15, label %27, label %16

16:
  %17 = and i32 %2, 2139095040
  %18 = icmp eq i32 %17, 2139095040
  %19 = icmp samesign ugt i32 %4, 158
  %20 = or i1 %18, %19
  br i1 %20, label %27, label %21

21:
  %22 = icmp samesign ult i32 %4, 150
  %23 = sub nsw i32 150, %4
  %24 = lshr i32 %8, %23
  %25 = shl nuw i32 %8, %9
  %26 = select i1 %22, i32 %24, i32 %25
  br label %27

27:
  %28 = phi i32 [ %26, %21 ], [ 0, %6 ], [ -1, %16 ], [ 0, %1 ]
  ret i32 %28
}

define weak dso_local float @__floatsisf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %20, label %3

3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %6 = shl i32 %4, %5
  %7 = and i32 %6, 255
  %8 = shl nuw nsw i32 %5, 23
  %9 = lshr i32 %6, 8
  %10 = and i32 %9, 1
  %11 = add nuw nsw i32 %10, %7
  %12 = icmp samesign ugt i32 %11, 128
  %13 = zext i1 %12 to i32
  %14 = and i32 %0, -2147483648
  %15 = sub i32 %14, %8
  %16 = add i32 %15, 1317011456
  %17 = add nuw nsw i32 %16, %9
  %18 = add nuw nsw i32 %17, %13
  %19 = bitcast i32 %18 to float
  br label %20

20:
  %21 = phi float [ %19, %3 ], [ 0.000000e+00, %1 ]
  ret float %21
}

define weak dso_local float @__floatunsisf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %17, label %3

3:
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = shl i32 %0, %4
  %6 = and i32 %5, 255
  %7 = lshr i32 %5, 8
  %8 = and i32 %7, 1
  %9 = add nuw nsw i32 %8, %6
  %10 = icmp samesign ugt i32 %9, 128
  %11 = zext i1 %10 to i32
  %12 = shl nuw nsw i32 %4, 23
  %13 = sub nsw i32 %7, %12
  %14 = add nsw i32 %13, 1317011456
  %15 = add nuw nsw i32 %14, %11
  %16 = bitcast i32 %15 to float
  br label %17

17:
  %18 = phi float [ %16, %3 ], [ 0.000000e+00, %1 ]
  ret float %18
}

define weak dso_local i32 @__fixdfsi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %29, label %6

6:
  %7 = and i64 %2, 4503599627370495
  %8 = trunc nuw nsw i64 %4 to i32
  %9 = or disjoint i64 %7, 4503599627370496
  %10 = icmp slt i64 %2, 0
  %11 = and i64 %2, 9223372036854775807
  %12 = icmp samesign ult i64 %11, 9218868437227405313
  %13 = select i1 %10, i1 %12, i1 false
  %14 = icmp samesign ult i32 %8, 1023
  br i1 %14, label %29, label %15

15:
  %16 = and i64 %2, 9218868437227405312
  %17 = icmp eq i64 %16, 9218868437227405312
  %18 = icmp samesign ugt i32 %8, 1053
  %19 = or i1 %17, %18
  br i1 %19, label %20, label %22

20:
  %21 = select i1 %13, i32 -2147483648, i32 2147483647
  br label %29

22:
  %23 = sub nuw nsw i32 1075, %8
  %24 = zext nneg i32 %23 to i64
  %25 = lshr i64 %9, %24
  %26 = trunc nuw nsw i64 %25 to i32
  %27 = sub nsw i32 0, %26
  %28 = select i1 %13, i32 %27, i32 %26
  br label %29

29:
  %30 = phi i32 [ %28, %22 ], [ %21, %20 ], [ 0, %6 ], [ 0, %1 ]
  ret i32 %30
}

define weak dso_local i32 @__fixunsdfsi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %26, label %6

6:
  %7 = and i64 %2, 4503599627370495
  %8 = trunc nuw nsw i64 %4 to i32
  %9 = or disjoint i64 %7, 4503599627370496
  %10 = icmp slt i64 %2, 0
  %11 = and i64 %2, 9223372036854775807
  %12 = icmp samesign ult i64 %11, 9218868437227405313
  %13 = select i1 %10, i1 %12, i1 false
  %14 = icmp samesign ult i32 %8, 1023
  %15 = select i1 %14, i1 true, i1 %13
  br i1 %15, label %26, label %16

16:
  %17 = and i64 %2, 9218868437227405312
  %18 = icmp eq i64 %17, 9218868437227405312
  %19 = icmp samesign ugt i32 %8, 1054
  %20 = or i1 %18, %19
  br i1 %20, label %26, label %21

21:
  %22 = sub nuw nsw i32 1075, %8
  %23 = zext nneg i32 %22 to i64
  %24 = lshr i64 %9, %23
  %25 = trunc nuw i64 %24 to i32
  br label %26

26:
  %27 = phi i32 [ -1, %16 ], [ 0, %6 ], [ %25, %21 ], [ 0, %1 ]
  ret i32 %27
}

define weak dso_local double @__floatsidf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %26, label %3

3:
  %4 = icmp slt i32 %0, 0
  %5 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %6 = zext i32 %5 to i64
  %7 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %6, i1 true)
  %8 = trunc nuw nsw i64 %7 to i32
  %9 = shl i64 %6, %7
  %10 = sub nuw nsw i32 1085, %8
  %11 = trunc i64 %9 to i32
  %12 = and i32 %11, 2046
  %13 = zext nneg i32 %10 to i64
  %14 = shl nuw nsw i64 %13, 52
  %15 = lshr i64 %9, 11
  %16 = trunc i64 %15 to i32
  %17 = and i32 %16, 1
  %18 = or disjoint i32 %17, %12
  %19 = icmp samesign ugt i32 %18, 1024
  %20 = zext i1 %19 to i64
  %21 = select i1 %4, i64 -9223372036854775808, i64 0
  %22 = or disjoint i64 %15, %21
  %23 = add nuw nsw i64 %22, %14
  %24 = add nuw nsw i64 %23, %20
  %25 = bitcast i64 %24 to double
  br label %26

26:
  %27 = phi double [ %25, %3 ], [ 0.000000e+00, %1 ]
  ret double %27
}

define weak dso_local double @__floatunsidf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %22, label %3

3:
  %4 = zext i32 %0 to i64
  %5 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = shl i64 %4, %5
  %8 = sub nuw nsw i32 1085, %6
  %9 = trunc i64 %7 to i32
  %10 = and i32 %9, 2046
  %11 = zext nneg i32 %8 to i64
  %12 = shl nuw nsw i64 %11, 52
  %13 = lshr i64 %7, 11
  %14 = trunc i64 %13 to i32
  %15 = and i32 %14, 1
  %16 = or disjoint i32 %15, %10
  %17 = icmp samesign ugt i32 %16, 1024
  %18 = zext i1 %17 to i64
  %19 = add nuw nsw i64 %12, %13
  %20 = add nuw nsw i64 %19, %18
  %21 = bitcast i64 %20 to double
  br label %22

22:
  %23 = phi double [ %21, %3 ], [ 0.000000e+00, %1 ]
  ret double %23
}

define weak dso_local i32 @__fixtfsi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %11, label %7

7:
  %8 = trunc nuw nsw i128 %4 to i32
  %9 = or disjoint i128 %5, 5192296858534827628530496329220096
  %10 = add nsw i32 %8, -16495
  br label %22

11:
  %12 = icmp eq i128 %5, 0
  br i1 %12, label %17, label %13

13:
  %14 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %15 = trunc nuw nsw i128 %14 to i32
  %16 = add nsw i32 %15, -15
  br label %17

17:
  %18 = phi i32 [ %16, %13 ], [ 113, %11 ]
  %19 = zext nneg i32 %18 to i128
  %20 = shl i128 %5, %19
  %21 = sub nuw nsw i32 -16494, %18
  br label %22

22:
  %23 = phi i32 [ %21, %17 ], [ %10, %7 ]
  %24 = phi i128 [ %20, %17 ], [ %9, %7 ]
  %25 = icmp slt i128 %2, 0
  br i1 %25, label %26, label %29

26:
  %27 = and i128 %2, 170141183460469231731687303715884105727
  %28 = icmp samesign ult i128 %27, 170135991163610696904058773219554885633
  br label %29

29:
  %30 = phi i1 [ false, %22 ], [ %28, %26 ]
  %31 = icmp slt i32 %23, -112
  br i1 %31, label %46, label %32

32:
  %33 = and i128 %2, 170135991163610696904058773219554885632
  %34 = icmp eq i128 %33, 170135991163610696904058773219554885632
  %35 = icmp sgt i32 %23, -82
  %36 = select i1 %34, i1 true, i1 %35
  br i1 %36, label %37, label %39

37:
  %38 = select i1 %30, i32 -2147483648, i32 2147483647
  br label %46

39:
  %40 = sub nsw i32 0, %23
  %41 = zext nneg i32 %40 to i128
  %42 = lshr i128 %24, %41
  %43 = trunc i128 %42 to i32
  %44 = sub i32 0, %43
  %45 = select i1 %30, i32 %44, i32 %43
  br label %46

46:
  %47 = phi i32 [ %45, %39 ], [ %38, %37 ], [ 0, %29 ]
  ret i32 %47
}

define weak dso_local i32 @__fixunstfsi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %11, label %7

7:
  %8 = trunc nuw nsw i128 %4 to i32
  %9 = or disjoint i128 %5, 5192296858534827628530496329220096
  %10 = add nsw i32 %8, -16495
  br label %22

11:
  %12 = icmp eq i128 %5, 0
  br i1 %12, label %17, label %13

13:
  %14 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %15 = trunc nuw nsw i128 %14 to i32
  %16 = add nsw i32 %15, -15
  br label %17

17:
  %18 = phi i32 [ %16, %13 ], [ 113, %11 ]
  %19 = zext nneg i32 %18 to i128
  %20 = shl i128 %5, %19
  %21 = sub nuw nsw i32 -16494, %18
  br label %22

22:
  %23 = phi i32 [ %21, %17 ], [ %10, %7 ]
  %24 = phi i128 [ %20, %17 ], [ %9, %7 ]
  %25 = icmp slt i128 %2, 0
  br i1 %25, label %26, label %29

26:
  %27 = and i128 %2, 170141183460469231731687303715884105727
  %28 = icmp samesign ult i128 %27, 170135991163610696904058773219554885633
  br label %29

29:
  %30 = phi i1 [ false, %22 ], [ %28, %26 ]
  %31 = icmp slt i32 %23, -112
  %32 = select i1 %31, i1 true, i1 %30
  br i1 %32, label %43, label %33

33:
  %34 = and i128 %2, 170135991163610696904058773219554885632
  %35 = icmp eq i128 %34, 170135991163610696904058773219554885632
  %36 = icmp sgt i32 %23, -81
  %37 = select i1 %35, i1 true, i1 %36
  br i1 %37, label %43, label %38

38:
  %39 = sub nsw i32 0, %23
  %40 = zext nneg i32 %39 to i128
  %41 = lshr i128 %24, %40
  %42 = trunc i128 %41 to i32
  br label %43

43:
  %44 = phi i32 [ -1, %33 ], [ 0, %29 ], [ %42, %38 ]
  ret i32 %44
}

define weak dso_local fp128 @__floatsitf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %26, label %3

3:
  %4 = icmp slt i32 %0, 0
  %5 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %6 = zext i32 %5 to i128
  %7 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %6, i1 true)
  %8 = trunc nuw nsw i128 %7 to i32
  %9 = shl i128 %6, %7
  %10 = sub nuw nsw i32 16509, %8
  %11 = trunc i128 %9 to i32
  %12 = and i32 %11, 32766
  %13 = zext nneg i32 %10 to i128
  %14 = shl nuw nsw i128 %13, 112
  %15 = lshr i128 %9, 15
  %16 = trunc i128 %15 to i32
  %17 = and i32 %16, 1
  %18 = or disjoint i32 %17, %12
  %19 = icmp samesign ugt i32 %18, 16384
  %20 = zext i1 %19 to i128
  %21 = select i1 %4, i128 -170141183460469231731687303715884105728, i128 0
  %22 = or disjoint i128 %15, %21
  %23 = add nuw nsw i128 %22, %14
  %24 = add nuw nsw i128 %23, %20
  %25 = bitcast i128 %24 to fp128
  br label %26

26:
  %27 = phi fp128 [ %25, %3 ], [ 0xL00000000000000000000000000000000, %1 ]
  ret fp128 %27
}

define weak dso_local fp128 @__floatunsitf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %22, label %3

3:
  %4 = zext i32 %0 to i128
  %5 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %4, i1 true)
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = shl i128 %4, %5
  %8 = sub nuw nsw i32 16509, %6
  %9 = trunc i128 %7 to i32
  %10 = and i32 %9, 32766
  %11 = zext nneg i32 %8 to i128
  %12 = shl nuw nsw i128 %11, 112
  %13 = lshr i128 %7, 15
  %14 = trunc i128 %13 to i32
  %15 = and i32 %14, 1
  %16 = or disjoint i32 %15, %10
  %17 = icmp samesign ugt i32 %16, 16384
  %18 = zext i1 %17 to i128
  %19 = add nuw nsw i128 %12, %13
  %20 = add nuw nsw i128 %19, %18
  %21 = bitcast i128 %20 to fp128
  br label %22

22:
  %23 = phi fp128 [ %21, %3 ], [ 0xL00000000000000000000000000000000, %1 ]
  ret fp128 %23
}

define weak dso_local range(i64 -9223371487098961920, -9223372036854775807) i64 @__fixsfdi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %36, label %6

6:
  %7 = and i32 %2, 8388607
  %8 = or disjoint i32 %7, 8388608
  %9 = add nsw i32 %4, -150
  %10 = icmp slt i32 %2, 0
  %11 = and i32 %2, 2147483647
  %12 = icmp samesign ult i32 %11, 2139095041
  %13 = select i1 %10, i1 %12, i1 false
  %14 = icmp samesign ult i32 %4, 127
  br i1 %14, label %36, label %15

15:
  %16 = and i32 %2, 2139095040
  %17 = icmp eq i32 %16, 2139095040
  %18 = icmp samesign ugt i32 %4, 189
  %19 = or i1 %17, %18
  br i1 %19, label %20, label %22

20:
  %21 = select i1 %13, i64 -9223372036854775808, i64 9223372036854775807
  br label %36

22:
  %23 = icmp samesign ult i32 %4, 150
  br i1 %23, label %24, label %28

24:
  %25 = sub nuw nsw i32 150, %4
  %26 = lshr i32 %8, %25
  %27 = zext nneg i32 %26 to i64
  br label %32

28:
  %29 = zext nneg i32 %8 to i64
  %30 = zext nneg i32 %9 to i64
  %31 = shl nuw nsw i64 %29, %30
  br label %32

32:
  %33 = phi i64 [ %27, %24 ], [ %31, %28 ]
  %34 = sub nsw i64 0, %33
  %35 = select i1 %13, i64 %34, i64 %33
  br label %36

36:
  %37 = phi i64 [ %35, %32 ], [ %21, %20 ], [ 0, %6 ], [ 0, %1 ]
  ret i64 %37
}

define weak dso_local range(i64 -1, -1099511627775) i64 @__fixunssfdi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %31, label %6

6:
  %7 = and i32 %2, 8388607
  %8 = or disjoint i32 %7, 8388608
  %9 = add nsw i32 %4, -150
  %10 = icmp slt i32 %2, 0
  %11 = and i32 %2, 2147483647
  %12 = icmp samesign ult i32 %11, 2139095041
  %13 = select i1 %10, i1 %12, i1 false
  %14 = icmp samesign ult i32 %4, 127
  %15 = select i1 %14, i1 true, i1 %13
  br i1 %15, label %31, label %16

16:
  %17 = and i32 %2, 2139095040
  %18 = icmp eq i32 %17, 2139095040
  %19 = icmp samesign ugt i32 %4, 190
  %20 = or i1 %18, %19
  br i1 %20, label %31, label %21

21:
  %22 = icmp samesign ult i32 %4, 150
  br i1 %22, label %23, label %27

23:
  %24 = sub nuw nsw i32 150, %4
  %25 = lshr i32 %8, %24
  %26 = zext nneg i32 %25 to i64
  br label %31

27:
  %28 = zext nneg i32 %8 to i64
  %29 = zext nneg i32 %9 to i64
  %30 = shl nuw i64 %28, %29
  br label %31

31:
  %32 = phi i64 [ -1, %16 ], [ 0, %6 ], [ %26, %23 ], [ %30, %27 ], [ 0, %1 ]
  ret i64 %32
}

define weak dso_local float @__floatdisf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp slt i64 %0, 0
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = sub nsw i32 32, %5
  %7 = tail call i32 @llvm.smax.i32(i32 %6, i32 0)
  %8 = zext nneg i32 %7 to i64
  %9 = lshr i64 %3, %8
  %10 = shl i64 %9, %8
  %11 = icmp ne i64 %10, %3
  %12 = zext i1 %11 to i64
  %13 = or i64 %9, %12
  %14 = trunc i64 %13 to i32
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %18

16:
  %17 = select i1 %2, float -0.000000e+00, float 0.000000e+00
  br label %34

18:
  %19 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %14, i1 true)
  %20 = shl i32 %14, %19
  %21 = sub nsw i32 %7, %19
  %22 = and i32 %20, 255
  %23 = shl nsw i32 %21, 23
  %24 = lshr i32 %20, 8
  %25 = and i32 %24, 1
  %26 = add nuw nsw i32 %25, %22
  %27 = icmp samesign ugt i32 %26, 128
  %28 = zext i1 %27 to i32
  %29 = select i1 %2, i32 -830472192, i32 1317011456
  %30 = add i32 %29, %23
  %31 = add nuw i32 %30, %24
  %32 = add nuw nsw i32 %31, %28
  %33 = bitcast i32 %32 to float
  br label %34

34:
  %35 = phi float [ %17, %16 ], [ %33, %18 ]
  ret float %35
}

define weak dso_local float @__floatundisf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 false)
  %3 = trunc nuw nsw i64 %2 to i32
  %4 = sub nsw i32 32, %3
  %5 = tail call i32 @llvm.smax.i32(i32 %4, i32 0)
  %6 = zext nneg i32 %5 to i64
  %7 = lshr i64 %0, %6
  %8 = shl i64 %7, %6
  %9 = icmp ne i64 %8, %0
  %10 = zext i1 %9 to i64
  %11 = or i64 %7, %10
  %12 = trunc i64 %11 to i32
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %29, label %14

14:
  %15 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %12, i1 true)
  %16 = shl i32 %12, %15
  %17 = sub nsw i32 %5, %15
  %18 = and i32 %16, 255
  %19 = shl nsw i32 %17, 23
  %20 = add nsw i32 %19, 1317011456
  %21 = lshr i32 %16, 8
  %22 = and i32 %21, 1
  %23 = add nuw nsw i32 %22, %18
  %24 = icmp samesign ugt i32 %23, 128
  %25 = zext i1 %24 to i32
  %26 = add nuw nsw i32 %20, %21
  %27 = add nuw nsw i32 %26, %25
  %28 = bitcast i32 %27 to float
  br label %29

29:
  %30 = phi float [ %28, %14 ], [ 0.000000e+00, %1 ]
  ret float %30
}

define weak dso_local range(i64 -9223372036854774784, -9223372036854775807) i64 @__fixdfdi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %36, label %6

6:
  %7 = and i64 %2, 4503599627370495
  %8 = trunc nuw nsw i64 %4 to i32
  %9 = or disjoint i64 %7, 4503599627370496
  %10 = add nsw i32 %8, -1075
  %11 = icmp slt i64 %2, 0
  %12 = and i64 %2, 9223372036854775807
  %13 = icmp samesign ult i64 %12, 9218868437227405313
  %14 = select i1 %11, i1 %13, i1 false
  %15 = icmp samesign ult i32 %8, 1023
  br i1 %15, label %36, label %16

16:
  %17 = and i64 %2, 9218868437227405312
  %18 = icmp eq i64 %17, 9218868437227405312
  %19 = icmp samesign ugt i32 %8, 1085
  %20 = or i1 %18, %19
  br i1 %20, label %21, label %23

21:
  %22 = select i1 %14, i64 -9223372036854775808, i64 9223372036854775807
  br label %36

23:
  %24 = icmp samesign ult i32 %8, 1075
  br i1 %24, label %25, label %29

25:
  %26 = sub nuw nsw i32 1075, %8
  %27 = zext nneg i32 %26 to i64
  %28 = lshr i64 %9, %27
  br label %32

29:
  %30 = zext nneg i32 %10 to i64
  %31 = shl nuw nsw i64 %9, %30
  br label %32

32:
  %33 = phi i64 [ %28, %25 ], [ %31, %29 ]
  %34 = sub nsw i64 0, %33
  %35 = select i1 %14, i64 %34, i64 %33
  br label %36

36:
  %37 = phi i64 [ %35, %32 ], [ %22, %21 ], [ 0, %6 ], [ 0, %1 ]
  ret i64 %37
}

define weak dso_local range(i64 -1, -2047) i64 @__fixunsdfdi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %31, label %6

6:
  %7 = and i64 %2, 4503599627370495
  %8 = trunc nuw nsw i64 %4 to i32
  %9 = or disjoint i64 %7, 4503599627370496
  %10 = add nsw i32 %8, -1075
  %11 = icmp slt i64 %2, 0
  %12 = and i64 %2, 9223372036854775807
  %13 = icmp samesign ult i64 %12, 9218868437227405313
  %14 = select i1 %11, i1 %13, i1 false
  %15 = icmp samesign ult i32 %8, 1023
  %16 = select i1 %15, i1 true, i1 %14
  br i1 %16, label %31, label %17

17:
  %18 = and i64 %2, 9218868437227405312
  %19 = icmp eq i64 %18, 9218868437227405312
  %20 = icmp samesign ugt i32 %8, 1086
  %21 = or i1 %19, %20
  br i1 %21, label %31, label %22

22:
  %23 = icmp samesign ult i32 %8, 1075
  br i1 %23, label %24, label %28

24:
  %25 = sub nuw nsw i32 1075, %8
  %26 = zext nneg i32 %25 to i64
  %27 = lshr i64 %9, %26
  br label %31

28:
  %29 = zext nneg i32 %10 to i64
  %30 = shl nuw i64 %9, %29
  br label %31

31:
  %32 = phi i64 [ -1, %17 ], [ 0, %6 ], [ %27, %24 ], [ %30, %28 ], [ 0, %1 ]
  ret i64 %32
}

define weak dso_local double @__floatdidf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %24, label %3

3:
  %4 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %5 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = shl i64 %4, %5
  %8 = sub nuw nsw i32 1085, %6
  %9 = trunc i64 %7 to i32
  %10 = and i32 %9, 2047
  %11 = zext nneg i32 %8 to i64
  %12 = shl nuw nsw i64 %11, 52
  %13 = lshr i64 %7, 11
  %14 = trunc i64 %13 to i32
  %15 = and i32 %14, 1
  %16 = add nuw nsw i32 %15, %10
  %17 = icmp samesign ugt i32 %16, 1024
  %18 = zext i1 %17 to i64
  %19 = and i64 %0, -9223372036854775808
  %20 = or disjoint i64 %13, %19
  %21 = add nuw nsw i64 %20, %12
  %22 = add nuw nsw i64 %21, %18
  %23 = bitcast i64 %22 to double
  br label %24

24:
  %25 = phi double [ %23, %3 ], [ 0.000000e+00, %1 ]
  ret double %25
}

define weak dso_local double @__floatundidf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %21, label %3

3:
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = shl i64 %0, %4
  %7 = sub nuw nsw i32 1085, %5
  %8 = trunc i64 %6 to i32
  %9 = and i32 %8, 2047
  %10 = zext nneg i32 %7 to i64
  %11 = shl nuw nsw i64 %10, 52
  %12 = lshr i64 %6, 11
  %13 = trunc i64 %12 to i32
  %14 = and i32 %13, 1
  %15 = add nuw nsw i32 %14, %9
  %16 = icmp samesign ugt i32 %15, 1024
  %17 = zext i1 %16 to i64
  %18 = add nuw nsw i64 %11, %12
  %19 = add nuw nsw i64 %18, %17
  %20 = bitcast i64 %19 to double
  br label %21

21:
  %22 = phi double [ %20, %3 ], [ 0.000000e+00, %1 ]
  ret double %22
}

define weak dso_local i64 @__fixtfdi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %11, label %7

7:
  %8 = trunc nuw nsw i128 %4 to i32
  %9 = or disjoint i128 %5, 5192296858534827628530496329220096
  %10 = add nsw i32 %8, -16495
  br label %22

11:
  %12 = icmp eq i128 %5, 0
  br i1 %12, label %17, label %13

13:
  %14 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %15 = trunc nuw nsw i128 %14 to i32
  %16 = add nsw i32 %15, -15
  br label %17

17:
  %18 = phi i32 [ %16, %13 ], [ 113, %11 ]
  %19 = zext nneg i32 %18 to i128
  %20 = shl i128 %5, %19
  %21 = sub nuw nsw i32 -16494, %18
  br label %22

22:
  %23 = phi i32 [ %21, %17 ], [ %10, %7 ]
  %24 = phi i128 [ %20, %17 ], [ %9, %7 ]
  %25 = icmp slt i128 %2, 0
  br i1 %25, label %26, label %29

26:
  %27 = and i128 %2, 170141183460469231731687303715884105727
  %28 = icmp samesign ult i128 %27, 170135991163610696904058773219554885633
  br label %29

29:
  %30 = phi i1 [ false, %22 ], [ %28, %26 ]
  %31 = icmp slt i32 %23, -112
  br i1 %31, label %46, label %32

32:
  %33 = and i128 %2, 170135991163610696904058773219554885632
  %34 = icmp eq i128 %33, 170135991163610696904058773219554885632
  %35 = icmp sgt i32 %23, -50
  %36 = select i1 %34, i1 true, i1 %35
  br i1 %36, label %37, label %39

37:
  %38 = select i1 %30, i64 -9223372036854775808, i64 9223372036854775807
  br label %46

39:
  %40 = sub nsw i32 0, %23
  %41 = zext nneg i32 %40 to i128
  %42 = lshr i128 %24, %41
  %43 = trunc i128 %42 to i64
  %44 = sub i64 0, %43
  %45 = select i1 %30, i64 %44, i64 %43
  br label %46

46:
  %47 = phi i64 [ %45, %39 ], [ %38, %37 ], [ 0, %29 ]
  ret i64 %47
}

define weak dso_local i64 @__fixunstfdi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %11, label %7

7:
  %8 = trunc nuw nsw i128 %4 to i32
  %9 = or disjoint i128 %5, 5192296858534827628530496329220096
  %10 = add nsw i32 %8, -16495
  br label %22

11:
  %12 = icmp eq i128 %5, 0
  br i1 %12, label %17, label %13

13:
  %14 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %15 = trunc nuw nsw i128 %14 to i32
  %16 = add nsw i32 %15, -15
  br label %17

17:
  %18 = phi i32 [ %16, %13 ], [ 113, %11 ]
  %19 = zext nneg i32 %18 to i128
  %20 = shl i128 %5, %19
  %21 = sub nuw nsw i32 -16494, %18
  br label %22

22:
  %23 = phi i32 [ %21, %17 ], [ %10, %7 ]
  %24 = phi i128 [ %20, %17 ], [ %9, %7 ]
  %25 = icmp slt i128 %2, 0
  br i1 %25, label %26, label %29

26:
  %27 = and i128 %2, 170141183460469231731687303715884105727
  %28 = icmp samesign ult i128 %27, 170135991163610696904058773219554885633
  br label %29

29:
  %30 = phi i1 [ false, %22 ], [ %28, %26 ]
  %31 = icmp slt i32 %23, -112
  %32 = select i1 %31, i1 true, i1 %30
  br i1 %32, label %43, label %33

33:
  %34 = and i128 %2, 170135991163610696904058773219554885632
  %35 = icmp eq i128 %34, 170135991163610696904058773219554885632
  %36 = icmp sgt i32 %23, -49
  %37 = select i1 %35, i1 true, i1 %36
  br i1 %37, label %43, label %38

38:
  %39 = sub nsw i32 0, %23
  %40 = zext nneg i32 %39 to i128
  %41 = lshr i128 %24, %40
  %42 = trunc i128 %41 to i64
  br label %43

43:
  %44 = phi i64 [ -1, %33 ], [ 0, %29 ], [ %42, %38 ]
  ret i64 %44
}

define weak dso_local fp128 @__floatditf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %26, label %3

3:
  %4 = icmp slt i64 %0, 0
  %5 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %6 = zext i64 %5 to i128
  %7 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %6, i1 true)
  %8 = trunc nuw nsw i128 %7 to i32
  %9 = shl i128 %6, %7
  %10 = sub nuw nsw i32 16509, %8
  %11 = trunc i128 %9 to i32
  %12 = and i32 %11, 32766
  %13 = zext nneg i32 %10 to i128
  %14 = shl nuw nsw i128 %13, 112
  %15 = lshr i128 %9, 15
  %16 = trunc i128 %15 to i32
  %17 = and i32 %16, 1
  %18 = or disjoint i32 %17, %12
  %19 = icmp samesign ugt i32 %18, 16384
  %20 = zext i1 %19 to i128
  %21 = select i1 %4, i128 -170141183460469231731687303715884105728, i128 0
  %22 = or disjoint i128 %15, %21
  %23 = add nuw nsw i128 %22, %14
  %24 = add nuw nsw i128 %23, %20
  %25 = bitcast i128 %24 to fp128
  br label %26

26:
  %27 = phi fp128 [ %25, %3 ], [ 0xL00000000000000000000000000000000, %1 ]
  ret fp128 %27
}

define weak dso_local fp128 @__floatunditf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %22, label %3

3:
  %4 = zext i64 %0 to i128
  %5 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %4, i1 true)
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = shl i128 %4, %5
  %8 = sub nuw nsw i32 16509, %6
  %9 = trunc i128 %7 to i32
  %10 = and i32 %9, 32766
  %11 = zext nneg i32 %8 to i128
  %12 = shl nuw nsw i128 %11, 112
  %13 = lshr i128 %7, 15
  %14 = trunc i128 %13 to i32
  %15 = and i32 %14, 1
  %16 = or disjoint i32 %15, %10
  %17 = icmp samesign ugt i32 %16, 16384
  %18 = zext i1 %17 to i128
  %19 = add nuw nsw i128 %12, %13
  %20 = add nuw nsw i128 %19, %18
  %21 = bitcast i128 %20 to fp128
  br label %22

22:
  %23 = phi fp128 [ %21, %3 ], [ 0xL00000000000000000000000000000000, %1 ]
  ret fp128 %23
}

declare i32 @llvm.smax.i32(i32, i32) #2

declare i32 @llvm.abs.i32(i32, i1 immarg) #3

declare i64 @llvm.abs.i64(i64, i1 immarg) #3

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

