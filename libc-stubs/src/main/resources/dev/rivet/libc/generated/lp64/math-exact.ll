; Generated from math-exact.c by libc-stubs/generate. Do not edit.
source_filename = "math-exact.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

define weak dso_local noundef float @fabsf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, 2147483647
  %4 = bitcast i32 %3 to float
  ret float %4
}

define weak dso_local noundef float @copysignf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = bitcast i32 %4 to float
  %6 = tail call float @llvm.copysign.f32(float %5, float %1)
  ret float %6
}

define weak dso_local noundef float @fdimf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fcmp ole float %0, %1
  %4 = fsub float %0, %1
  %5 = select i1 %3, float 0.000000e+00, float %4
  ret float %5
}

define weak dso_local noundef float @fminf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %1 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %14, label %6

6:
  %7 = fcmp olt float %0, %1
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq float %0, %1
  %10 = bitcast float %0 to i32
  %11 = icmp slt i32 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %13, label %14

13:
  br label %14

14:
  %15 = phi float [ %0, %2 ], [ %0, %13 ], [ %1, %8 ]
  ret float %15
}

define weak dso_local noundef float @fmaxf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %1 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %13, label %6

6:
  %7 = fcmp olt float %1, %0
  br i1 %7, label %12, label %8

8:
  %9 = fcmp oeq float %1, %0
  %10 = icmp slt i32 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %12, label %13

12:
  br label %13

13:
  %14 = phi float [ %0, %2 ], [ %0, %12 ], [ %1, %8 ]
  ret float %14
}

define weak dso_local noundef float @fminimum_numf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %1 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %14, label %6

6:
  %7 = fcmp olt float %0, %1
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq float %0, %1
  %10 = bitcast float %0 to i32
  %11 = icmp slt i32 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %13, label %14

13:
  br label %14

14:
  %15 = phi float [ %0, %2 ], [ %0, %13 ], [ %1, %8 ]
  ret float %15
}

define weak dso_local noundef float @fmaximum_numf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %1 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %13, label %6

6:
  %7 = fcmp olt float %1, %0
  br i1 %7, label %12, label %8

8:
  %9 = fcmp oeq float %1, %0
  %10 = icmp slt i32 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %12, label %13

12:
  br label %13

13:
  %14 = phi float [ %0, %2 ], [ %0, %12 ], [ %1, %8 ]
  ret float %14
}

define weak dso_local noundef float @fminimumf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %10, label %6

6:
  %7 = bitcast float %1 to i32
  %8 = and i32 %7, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %10, label %12

10:
  %11 = fadd float %0, %1
  br label %19

12:
  %13 = fcmp olt float %0, %1
  br i1 %13, label %18, label %14

14:
  %15 = fcmp oeq float %0, %1
  %16 = icmp slt i32 %3, 0
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %19

18:
  br label %19

19:
  %20 = phi float [ %11, %10 ], [ %1, %14 ], [ %0, %18 ]
  ret float %20
}

define weak dso_local noundef float @fmaximumf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %10, label %6

6:
  %7 = bitcast float %1 to i32
  %8 = and i32 %7, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %10, label %12

10:
  %11 = fadd float %0, %1
  br label %19

12:
  %13 = fcmp olt float %1, %0
  br i1 %13, label %18, label %14

14:
  %15 = fcmp oeq float %1, %0
  %16 = icmp slt i32 %7, 0
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %19

18:
  br label %19

19:
  %20 = phi float [ %11, %10 ], [ %1, %14 ], [ %0, %18 ]
  ret float %20
}

define weak dso_local float @truncf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %18, label %6

6:
  %7 = sub nuw nsw i32 150, %4
  %8 = icmp samesign ugt i32 %4, 149
  br i1 %8, label %36, label %9

9:
  %10 = icmp samesign ult i32 %4, 119
  br i1 %10, label %18, label %11

11:
  %12 = shl i32 %2, 2
  %13 = and i32 %12, 33554428
  %14 = or disjoint i32 %13, 33554432
  %15 = lshr i32 %14, %7
  %16 = lshr i32 %15, 2
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %20

18:
  %19 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %36

20:
  %21 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %16, i1 true)
  %22 = shl i32 %16, %21
  %23 = and i32 %22, 254
  %24 = lshr i32 %22, 8
  %25 = and i32 %24, 1
  %26 = or disjoint i32 %25, %23
  %27 = icmp samesign ugt i32 %26, 128
  %28 = zext i1 %27 to i32
  %29 = and i32 %2, -2147483648
  %30 = or disjoint i32 %29, 1317011456
  %31 = shl nuw nsw i32 %21, 23
  %32 = sub nuw nsw i32 %30, %31
  %33 = add nuw nsw i32 %32, %24
  %34 = add nuw nsw i32 %33, %28
  %35 = bitcast i32 %34 to float
  br label %36

36:
  %37 = phi float [ %0, %6 ], [ %19, %18 ], [ %35, %20 ]
  ret float %37
}

define internal fastcc float @to_integer_sf(float noundef %0, i32 noundef signext range(i32 0, 4) %1) unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = lshr i32 %3, 23
  %5 = and i32 %4, 255
  %6 = and i32 %3, 8388607
  %7 = icmp eq i32 %5, 0
  br i1 %7, label %8, label %17

8:
  %9 = icmp eq i32 %6, 0
  br i1 %9, label %13, label %10

10:
  %11 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %6, i1 true)
  %12 = add nsw i32 %11, -8
  br label %13

13:
  %14 = phi i32 [ %12, %10 ], [ 24, %8 ]
  %15 = shl i32 %6, %14
  %16 = add nsw i32 %14, 149
  br label %21

17:
  %18 = or disjoint i32 %6, 8388608
  %19 = sub nsw i32 150, %5
  %20 = icmp samesign ugt i32 %5, 149
  br i1 %20, label %67, label %21

21:
  %22 = phi i32 [ %16, %13 ], [ %19, %17 ]
  %23 = phi i32 [ %15, %13 ], [ %18, %17 ]
  %24 = shl i32 %23, 2
  %25 = icmp samesign ugt i32 %22, 31
  br i1 %25, label %26, label %29

26:
  %27 = icmp ne i32 %24, 0
  %28 = zext i1 %27 to i32
  br label %35

29:
  %30 = lshr i32 %24, %22
  %31 = shl i32 %30, %22
  %32 = icmp ne i32 %31, %24
  %33 = zext i1 %32 to i32
  %34 = or i32 %30, %33
  br label %35

35:
  %36 = phi i32 [ %28, %26 ], [ %34, %29 ]
  switch i32 %1, label %37 [
    i32 1, label %44
    i32 2, label %43
  ]

37:
  %38 = lshr i32 %36, 2
  %39 = and i32 %38, 1
  %40 = icmp eq i32 %1, 0
  %41 = add nuw nsw i32 %39, 1
  %42 = select i1 %40, i32 0, i32 %41
  br label %44

43:
  br label %44

44:
  %45 = phi i32 [ 3, %35 ], [ %42, %37 ], [ 2, %43 ]
  %46 = add nuw i32 %45, %36
  %47 = lshr i32 %46, 2
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %49, label %51

49:
  %50 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %67

51:
  %52 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %47, i1 true)
  %53 = shl i32 %47, %52
  %54 = and i32 %53, 254
  %55 = shl nuw nsw i32 %52, 23
  %56 = lshr i32 %53, 8
  %57 = and i32 %56, 1
  %58 = or disjoint i32 %57, %54
  %59 = icmp samesign ugt i32 %58, 128
  %60 = zext i1 %59 to i32
  %61 = and i32 %3, -2147483648
  %62 = sub i32 %61, %55
  %63 = add i32 %62, 1317011456
  %64 = add nuw nsw i32 %63, %56
  %65 = add nuw nsw i32 %64, %60
  %66 = bitcast i32 %65 to float
  br label %67

67:
  %68 = phi float [ %0, %17 ], [ %50, %49 ], [ %66, %51 ]
  ret float %68
}

define weak dso_local float @floorf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 31
  %4 = tail call fastcc float @to_integer_sf(float noundef %0, i32 noundef signext %3) #6
  ret float %4
}

define weak dso_local float @ceilf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = icmp sgt i32 %2, -1
  %4 = zext i1 %3 to i32
  %5 = tail call fastcc float @to_integer_sf(float noundef %0, i32 noundef signext %4) #6
  ret float %5
}

define weak dso_local float @roundf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %19, label %6

6:
  %7 = sub nuw nsw i32 150, %4
  %8 = icmp samesign ugt i32 %4, 149
  br i1 %8, label %37, label %9

9:
  %10 = icmp samesign ult i32 %4, 119
  br i1 %10, label %19, label %11

11:
  %12 = shl i32 %2, 2
  %13 = and i32 %12, 33554428
  %14 = or disjoint i32 %13, 33554432
  %15 = lshr i32 %14, %7
  %16 = add nuw nsw i32 %15, 2
  %17 = lshr i32 %16, 2
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %21

19:
  %20 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %37

21:
  %22 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %17, i1 true)
  %23 = shl i32 %17, %22
  %24 = and i32 %23, 254
  %25 = lshr i32 %23, 8
  %26 = and i32 %25, 1
  %27 = or disjoint i32 %26, %24
  %28 = icmp samesign ugt i32 %27, 128
  %29 = zext i1 %28 to i32
  %30 = and i32 %2, -2147483648
  %31 = or disjoint i32 %30, 1317011456
  %32 = shl nuw nsw i32 %22, 23
  %33 = sub nuw nsw i32 %31, %32
  %34 = add nuw nsw i32 %33, %25
  %35 = add nuw nsw i32 %34, %29
  %36 = bitcast i32 %35 to float
  br label %37

37:
  %38 = phi float [ %0, %6 ], [ %20, %19 ], [ %36, %21 ]
  ret float %38
}

define weak dso_local float @roundevenf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = and i32 %2, 8388607
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %7, label %18

7:
  %8 = icmp eq i32 %5, 0
  br i1 %8, label %12, label %9

9:
  %10 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %11 = add nsw i32 %10, -8
  br label %12

12:
  %13 = phi i32 [ %11, %9 ], [ 24, %7 ]
  %14 = lshr i32 1073741823, %13
  %15 = and i32 %14, %5
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i32
  br label %31

18:
  %19 = sub nuw nsw i32 150, %4
  %20 = icmp samesign ugt i32 %4, 149
  br i1 %20, label %57, label %21

21:
  %22 = icmp samesign ult i32 %4, 119
  br i1 %22, label %31, label %23

23:
  %24 = shl nuw nsw i32 %5, 2
  %25 = or disjoint i32 %24, 33554432
  %26 = lshr i32 %25, %19
  %27 = shl i32 %26, %19
  %28 = icmp ne i32 %27, %25
  %29 = zext i1 %28 to i32
  %30 = or i32 %26, %29
  br label %31

31:
  %32 = phi i32 [ %30, %23 ], [ %17, %12 ], [ 1, %21 ]
  %33 = lshr i32 %32, 2
  %34 = and i32 %33, 1
  %35 = add nuw nsw i32 %32, 1
  %36 = add nuw nsw i32 %35, %34
  %37 = lshr i32 %36, 2
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %41

39:
  %40 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %57

41:
  %42 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %37, i1 true)
  %43 = shl i32 %37, %42
  %44 = and i32 %43, 254
  %45 = lshr i32 %43, 8
  %46 = and i32 %45, 1
  %47 = or disjoint i32 %46, %44
  %48 = icmp samesign ugt i32 %47, 128
  %49 = zext i1 %48 to i32
  %50 = and i32 %2, -2147483648
  %51 = or disjoint i32 %50, 1317011456
  %52 = shl nuw nsw i32 %42, 23
  %53 = sub nuw nsw i32 %51, %52
  %54 = add nuw nsw i32 %53, %45
  %55 = add nuw nsw i32 %54, %49
  %56 = bitcast i32 %55 to float
  br label %57

57:
  %58 = phi float [ %0, %18 ], [ %40, %39 ], [ %56, %41 ]
  ret float %58
}

define weak dso_local float @rintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = and i32 %2, 8388607
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %7, label %18

7:
  %8 = icmp eq i32 %5, 0
  br i1 %8, label %12, label %9

9:
  %10 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %11 = add nsw i32 %10, -8
  br label %12

12:
  %13 = phi i32 [ %11, %9 ], [ 24, %7 ]
  %14 = lshr i32 1073741823, %13
  %15 = and i32 %14, %5
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i32
  br label %31

18:
  %19 = sub nuw nsw i32 150, %4
  %20 = icmp samesign ugt i32 %4, 149
  br i1 %20, label %57, label %21

21:
  %22 = icmp samesign ult i32 %4, 119
  br i1 %22, label %31, label %23

23:
  %24 = shl nuw nsw i32 %5, 2
  %25 = or disjoint i32 %24, 33554432
  %26 = lshr i32 %25, %19
  %27 = shl i32 %26, %19
  %28 = icmp ne i32 %27, %25
  %29 = zext i1 %28 to i32
  %30 = or i32 %26, %29
  br label %31

31:
  %32 = phi i32 [ %30, %23 ], [ %17, %12 ], [ 1, %21 ]
  %33 = lshr i32 %32, 2
  %34 = and i32 %33, 1
  %35 = add nuw nsw i32 %32, 1
  %36 = add nuw nsw i32 %35, %34
  %37 = lshr i32 %36, 2
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %41

39:
  %40 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %57

41:
  %42 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %37, i1 true)
  %43 = shl i32 %37, %42
  %44 = and i32 %43, 254
  %45 = lshr i32 %43, 8
  %46 = and i32 %45, 1
  %47 = or disjoint i32 %46, %44
  %48 = icmp samesign ugt i32 %47, 128
  %49 = zext i1 %48 to i32
  %50 = and i32 %2, -2147483648
  %51 = or disjoint i32 %50, 1317011456
  %52 = shl nuw nsw i32 %42, 23
  %53 = sub nuw nsw i32 %51, %52
  %54 = add nuw nsw i32 %53, %45
  %55 = add nuw nsw i32 %54, %49
  %56 = bitcast i32 %55 to float
  br label %57

57:
  %58 = phi float [ %0, %18 ], [ %40, %39 ], [ %56, %41 ]
  ret float %58
}

define weak dso_local float @nearbyintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = and i32 %2, 8388607
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %7, label %18

7:
  %8 = icmp eq i32 %5, 0
  br i1 %8, label %12, label %9

9:
  %10 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %11 = add nsw i32 %10, -8
  br label %12

12:
  %13 = phi i32 [ %11, %9 ], [ 24, %7 ]
  %14 = lshr i32 1073741823, %13
  %15 = and i32 %14, %5
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i32
  br label %31

18:
  %19 = sub nuw nsw i32 150, %4
  %20 = icmp samesign ugt i32 %4, 149
  br i1 %20, label %57, label %21

21:
  %22 = icmp samesign ult i32 %4, 119
  br i1 %22, label %31, label %23

23:
  %24 = shl nuw nsw i32 %5, 2
  %25 = or disjoint i32 %24, 33554432
  %26 = lshr i32 %25, %19
  %27 = shl i32 %26, %19
  %28 = icmp ne i32 %27, %25
  %29 = zext i1 %28 to i32
  %30 = or i32 %26, %29
  br label %31

31:
  %32 = phi i32 [ %30, %23 ], [ %17, %12 ], [ 1, %21 ]
  %33 = lshr i32 %32, 2
  %34 = and i32 %33, 1
  %35 = add nuw nsw i32 %32, 1
  %36 = add nuw nsw i32 %35, %34
  %37 = lshr i32 %36, 2
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %41

39:
  %40 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %57

41:
  %42 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %37, i1 true)
  %43 = shl i32 %37, %42
  %44 = and i32 %43, 254
  %45 = lshr i32 %43, 8
  %46 = and i32 %45, 1
  %47 = or disjoint i32 %46, %44
  %48 = icmp samesign ugt i32 %47, 128
  %49 = zext i1 %48 to i32
  %50 = and i32 %2, -2147483648
  %51 = or disjoint i32 %50, 1317011456
  %52 = shl nuw nsw i32 %42, 23
  %53 = sub nuw nsw i32 %51, %52
  %54 = add nuw nsw i32 %53, %45
  %55 = add nuw nsw i32 %54, %49
  %56 = bitcast i32 %55 to float
  br label %57

57:
  %58 = phi float [ %0, %18 ], [ %40, %39 ], [ %56, %41 ]
  ret float %58
}

define weak dso_local i64 @lroundf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %19, label %6

6:
  %7 = sub nuw nsw i32 150, %4
  %8 = icmp samesign ugt i32 %4, 149
  br i1 %8, label %37, label %9

9:
  %10 = icmp samesign ult i32 %4, 119
  br i1 %10, label %19, label %11

11:
  %12 = shl i32 %2, 2
  %13 = and i32 %12, 33554428
  %14 = or disjoint i32 %13, 33554432
  %15 = lshr i32 %14, %7
  %16 = add nuw nsw i32 %15, 2
  %17 = lshr i32 %16, 2
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %21

19:
  %20 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %37

21:
  %22 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %17, i1 true)
  %23 = shl i32 %17, %22
  %24 = and i32 %23, 254
  %25 = lshr i32 %23, 8
  %26 = and i32 %25, 1
  %27 = or disjoint i32 %26, %24
  %28 = icmp samesign ugt i32 %27, 128
  %29 = zext i1 %28 to i32
  %30 = and i32 %2, -2147483648
  %31 = or disjoint i32 %30, 1317011456
  %32 = shl nuw nsw i32 %22, 23
  %33 = sub nuw nsw i32 %31, %32
  %34 = add nuw nsw i32 %33, %25
  %35 = add nuw nsw i32 %34, %29
  %36 = bitcast i32 %35 to float
  br label %37

37:
  %38 = phi float [ %0, %6 ], [ %20, %19 ], [ %36, %21 ]
  %39 = fptosi float %38 to i64
  ret i64 %39
}

define weak dso_local i64 @lrintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = and i32 %2, 8388607
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %7, label %18

7:
  %8 = icmp eq i32 %5, 0
  br i1 %8, label %12, label %9

9:
  %10 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %11 = add nsw i32 %10, -8
  br label %12

12:
  %13 = phi i32 [ %11, %9 ], [ 24, %7 ]
  %14 = lshr i32 1073741823, %13
  %15 = and i32 %14, %5
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i32
  br label %31

18:
  %19 = sub nuw nsw i32 150, %4
  %20 = icmp samesign ugt i32 %4, 149
  br i1 %20, label %57, label %21

21:
  %22 = icmp samesign ult i32 %4, 119
  br i1 %22, label %31, label %23

23:
  %24 = shl nuw nsw i32 %5, 2
  %25 = or disjoint i32 %24, 33554432
  %26 = lshr i32 %25, %19
  %27 = shl i32 %26, %19
  %28 = icmp ne i32 %27, %25
  %29 = zext i1 %28 to i32
  %30 = or i32 %26, %29
  br label %31

31:
  %32 = phi i32 [ %30, %23 ], [ %17, %12 ], [ 1, %21 ]
  %33 = lshr i32 %32, 2
  %34 = and i32 %33, 1
  %35 = add nuw nsw i32 %32, 1
  %36 = add nuw nsw i32 %35, %34
  %37 = lshr i32 %36, 2
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %41

39:
  %40 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %57

41:
  %42 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %37, i1 true)
  %43 = shl i32 %37, %42
  %44 = and i32 %43, 254
  %45 = lshr i32 %43, 8
  %46 = and i32 %45, 1
  %47 = or disjoint i32 %46, %44
  %48 = icmp samesign ugt i32 %47, 128
  %49 = zext i1 %48 to i32
  %50 = and i32 %2, -2147483648
  %51 = or disjoint i32 %50, 1317011456
  %52 = shl nuw nsw i32 %42, 23
  %53 = sub nuw nsw i32 %51, %52
  %54 = add nuw nsw i32 %53, %45
  %55 = add nuw nsw i32 %54, %49
  %56 = bitcast i32 %55 to float
  br label %57

57:
  %58 = phi float [ %0, %18 ], [ %40, %39 ], [ %56, %41 ]
  %59 = fptosi float %58 to i64
  ret i64 %59
}

define weak dso_local i64 @llroundf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %19, label %6

6:
  %7 = sub nuw nsw i32 150, %4
  %8 = icmp samesign ugt i32 %4, 149
  br i1 %8, label %37, label %9

9:
  %10 = icmp samesign ult i32 %4, 119
  br i1 %10, label %19, label %11

11:
  %12 = shl i32 %2, 2
  %13 = and i32 %12, 33554428
  %14 = or disjoint i32 %13, 33554432
  %15 = lshr i32 %14, %7
  %16 = add nuw nsw i32 %15, 2
  %17 = lshr i32 %16, 2
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %21

19:
  %20 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %37

21:
  %22 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %17, i1 true)
  %23 = shl i32 %17, %22
  %24 = and i32 %23, 254
  %25 = lshr i32 %23, 8
  %26 = and i32 %25, 1
  %27 = or disjoint i32 %26, %24
  %28 = icmp samesign ugt i32 %27, 128
  %29 = zext i1 %28 to i32
  %30 = and i32 %2, -2147483648
  %31 = or disjoint i32 %30, 1317011456
  %32 = shl nuw nsw i32 %22, 23
  %33 = sub nuw nsw i32 %31, %32
  %34 = add nuw nsw i32 %33, %25
  %35 = add nuw nsw i32 %34, %29
  %36 = bitcast i32 %35 to float
  br label %37

37:
  %38 = phi float [ %0, %6 ], [ %20, %19 ], [ %36, %21 ]
  %39 = fptosi float %38 to i64
  ret i64 %39
}

define weak dso_local i64 @llrintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = and i32 %2, 8388607
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %7, label %18

7:
  %8 = icmp eq i32 %5, 0
  br i1 %8, label %12, label %9

9:
  %10 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %11 = add nsw i32 %10, -8
  br label %12

12:
  %13 = phi i32 [ %11, %9 ], [ 24, %7 ]
  %14 = lshr i32 1073741823, %13
  %15 = and i32 %14, %5
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i32
  br label %31

18:
  %19 = sub nuw nsw i32 150, %4
  %20 = icmp samesign ugt i32 %4, 149
  br i1 %20, label %57, label %21

21:
  %22 = icmp samesign ult i32 %4, 119
  br i1 %22, label %31, label %23

23:
  %24 = shl nuw nsw i32 %5, 2
  %25 = or disjoint i32 %24, 33554432
  %26 = lshr i32 %25, %19
  %27 = shl i32 %26, %19
  %28 = icmp ne i32 %27, %25
  %29 = zext i1 %28 to i32
  %30 = or i32 %26, %29
  br label %31

31:
  %32 = phi i32 [ %30, %23 ], [ %17, %12 ], [ 1, %21 ]
  %33 = lshr i32 %32, 2
  %34 = and i32 %33, 1
  %35 = add nuw nsw i32 %32, 1
  %36 = add nuw nsw i32 %35, %34
  %37 = lshr i32 %36, 2
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %41

39:
  %40 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %57

41:
  %42 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %37, i1 true)
  %43 = shl i32 %37, %42
  %44 = and i32 %43, 254
  %45 = lshr i32 %43, 8
  %46 = and i32 %45, 1
  %47 = or disjoint i32 %46, %44
  %48 = icmp samesign ugt i32 %47, 128
  %49 = zext i1 %48 to i32
  %50 = and i32 %2, -2147483648
  %51 = or disjoint i32 %50, 1317011456
  %52 = shl nuw nsw i32 %42, 23
  %53 = sub nuw nsw i32 %51, %52
  %54 = add nuw nsw i32 %53, %45
  %55 = add nuw nsw i32 %54, %49
  %56 = bitcast i32 %55 to float
  br label %57

57:
  %58 = phi float [ %0, %18 ], [ %40, %39 ], [ %56, %41 ]
  %59 = fptosi float %58 to i64
  ret i64 %59
}

define weak dso_local noundef float @modff(float noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #1 {
  %3 = bitcast float %0 to i32
  %4 = lshr i32 %3, 23
  %5 = and i32 %4, 255
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %19, label %7

7:
  %8 = sub nuw nsw i32 150, %5
  %9 = icmp samesign ugt i32 %5, 149
  br i1 %9, label %37, label %10

10:
  %11 = icmp samesign ult i32 %5, 119
  br i1 %11, label %19, label %12

12:
  %13 = shl i32 %3, 2
  %14 = and i32 %13, 33554428
  %15 = or disjoint i32 %14, 33554432
  %16 = lshr i32 %15, %8
  %17 = lshr i32 %16, 2
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %21

19:
  %20 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %37

21:
  %22 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %17, i1 true)
  %23 = shl i32 %17, %22
  %24 = and i32 %23, 254
  %25 = lshr i32 %23, 8
  %26 = and i32 %25, 1
  %27 = or disjoint i32 %26, %24
  %28 = icmp samesign ugt i32 %27, 128
  %29 = zext i1 %28 to i32
  %30 = and i32 %3, -2147483648
  %31 = or disjoint i32 %30, 1317011456
  %32 = shl nuw nsw i32 %22, 23
  %33 = sub nuw nsw i32 %31, %32
  %34 = add nuw nsw i32 %33, %25
  %35 = add nuw nsw i32 %34, %29
  %36 = bitcast i32 %35 to float
  br label %37

37:
  %38 = phi float [ %0, %7 ], [ %20, %19 ], [ %36, %21 ]
  store float %38, ptr %1, align 4
  %39 = and i32 %3, 2147483647
  %40 = icmp eq i32 %39, 2139095040
  %41 = fsub float %0, %38
  %42 = bitcast float %41 to i32
  %43 = and i32 %42, 2147483647
  %44 = select i1 %40, i32 0, i32 %43
  %45 = bitcast i32 %44 to float
  %46 = tail call noundef float @llvm.copysign.f32(float %45, float %0)
  ret float %46
}

define weak dso_local float @frexpf(float noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #1 {
  store i32 0, ptr %1, align 4
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp ne i32 %4, 0
  %6 = and i32 %3, 2139095040
  %7 = icmp ne i32 %6, 2139095040
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %46

9:
  %10 = lshr i32 %3, 23
  %11 = and i32 %10, 255
  %12 = and i32 %3, 8388607
  %13 = icmp eq i32 %11, 0
  br i1 %13, label %17, label %14

14:
  %15 = or disjoint i32 %12, 8388608
  %16 = add nsw i32 %11, -126
  store i32 %16, ptr %1, align 4
  br label %29

17:
  %18 = icmp eq i32 %12, 0
  br i1 %18, label %22, label %19

19:
  %20 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %12, i1 true)
  %21 = add nsw i32 %20, -8
  br label %22

22:
  %23 = phi i32 [ %21, %19 ], [ 24, %17 ]
  %24 = shl i32 %12, %23
  %25 = sub nsw i32 -125, %23
  store i32 %25, ptr %1, align 4
  %26 = icmp eq i32 %24, 0
  br i1 %26, label %27, label %29

27:
  %28 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %46

29:
  %30 = phi i32 [ %15, %14 ], [ %24, %22 ]
  %31 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %30, i1 true)
  %32 = shl i32 %30, %31
  %33 = and i32 %32, 255
  %34 = shl nuw nsw i32 %31, 23
  %35 = lshr i32 %32, 8
  %36 = and i32 %35, 1
  %37 = add nuw nsw i32 %36, %33
  %38 = icmp samesign ugt i32 %37, 128
  %39 = zext i1 %38 to i32
  %40 = and i32 %3, -2147483648
  %41 = sub i32 %40, %34
  %42 = add i32 %41, 1115684864
  %43 = add nuw nsw i32 %42, %35
  %44 = add nuw nsw i32 %43, %39
  %45 = bitcast i32 %44 to float
  br label %46

46:
  %47 = phi float [ %0, %2 ], [ %45, %29 ], [ %28, %27 ]
  ret float %47
}

define internal fastcc i64 @unpack_sf(float noundef %0) unnamed_addr #2 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = and i32 %2, 8388607
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %10, label %7

7:
  %8 = or disjoint i32 %5, 8388608
  %9 = add nsw i32 %4, -150
  br label %19

10:
  %11 = icmp eq i32 %5, 0
  br i1 %11, label %15, label %12

12:
  %13 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %14 = add nsw i32 %13, -8
  br label %15

15:
  %16 = phi i32 [ %14, %12 ], [ 24, %10 ]
  %17 = shl i32 %5, %16
  %18 = sub nuw nsw i32 -149, %16
  br label %19

19:
  %20 = phi i32 [ %8, %7 ], [ %17, %15 ]
  %21 = phi i32 [ %9, %7 ], [ %18, %15 ]
  %22 = zext i32 %21 to i64
  %23 = shl nuw i64 %22, 32
  %24 = zext i32 %20 to i64
  %25 = or disjoint i64 %23, %24
  ret i64 %25
}

define internal fastcc float @pack_sf(i1 noundef zeroext %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #0 {
  %4 = icmp eq i32 %1, 0
  br i1 %4, label %5, label %7

5:
  %6 = select i1 %0, float -0.000000e+00, float 0.000000e+00
  br label %44

7:
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %9 = shl i32 %1, %8
  %10 = sub nsw i32 %2, %8
  %11 = icmp sgt i32 %10, 96
  br i1 %11, label %12, label %14

12:
  %13 = select i1 %0, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %44

14:
  %15 = add nsw i32 %10, 157
  %16 = icmp slt i32 %10, -157
  br i1 %16, label %17, label %29

17:
  %18 = icmp samesign ult i32 %10, -188
  br i1 %18, label %19, label %22

19:
  %20 = icmp ne i32 %9, 0
  %21 = zext i1 %20 to i32
  br label %29

22:
  %23 = sub nuw nsw i32 -157, %10
  %24 = lshr i32 %9, %23
  %25 = shl i32 %24, %23
  %26 = icmp ne i32 %25, %9
  %27 = zext i1 %26 to i32
  %28 = or i32 %24, %27
  br label %29

29:
  %30 = phi i32 [ %15, %14 ], [ 0, %22 ], [ 0, %19 ]
  %31 = phi i32 [ %9, %14 ], [ %28, %22 ], [ %21, %19 ]
  %32 = and i32 %31, 255
  %33 = shl nuw nsw i32 %30, 23
  %34 = lshr i32 %31, 8
  %35 = and i32 %34, 1
  %36 = add nuw nsw i32 %35, %32
  %37 = icmp samesign ugt i32 %36, 128
  %38 = zext i1 %37 to i32
  %39 = select i1 %0, i32 -2147483648, i32 0
  %40 = or disjoint i32 %33, %39
  %41 = add nuw nsw i32 %40, %34
  %42 = add nuw nsw i32 %41, %38
  %43 = bitcast i32 %42 to float
  br label %44

44:
  %45 = phi float [ %6, %5 ], [ %13, %12 ], [ %43, %29 ]
  ret float %45
}

define weak dso_local float @ldexpf(float noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2139095040
  %5 = icmp eq i32 %4, 2139095040
  br i1 %5, label %71, label %6

6:
  %7 = lshr i32 %3, 23
  %8 = and i32 %7, 255
  %9 = and i32 %3, 8388607
  %10 = icmp eq i32 %8, 0
  br i1 %10, label %15, label %11

11:
  %12 = or disjoint i32 %9, 8388608
  %13 = add nsw i32 %8, -150
  %14 = icmp slt i32 %3, 0
  br label %28

15:
  %16 = icmp eq i32 %9, 0
  br i1 %16, label %20, label %17

17:
  %18 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %9, i1 true)
  %19 = add nsw i32 %18, -8
  br label %20

20:
  %21 = phi i32 [ %19, %17 ], [ 24, %15 ]
  %22 = shl i32 %9, %21
  %23 = sub nuw nsw i32 -149, %21
  %24 = icmp slt i32 %3, 0
  %25 = icmp eq i32 %22, 0
  br i1 %25, label %26, label %28

26:
  %27 = select i1 %24, float -0.000000e+00, float 0.000000e+00
  br label %71

28:
  %29 = phi i1 [ %14, %11 ], [ %24, %20 ]
  %30 = phi i32 [ %13, %11 ], [ %23, %20 ]
  %31 = phi i32 [ %12, %11 ], [ %22, %20 ]
  %32 = tail call i32 @llvm.smax.i32(i32 %1, i32 -510)
  %33 = tail call i32 @llvm.smin.i32(i32 %32, i32 510)
  %34 = add nsw i32 %30, %33
  %35 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %31, i1 true)
  %36 = shl i32 %31, %35
  %37 = sub nsw i32 %34, %35
  %38 = icmp sgt i32 %37, 96
  br i1 %38, label %39, label %41

39:
  %40 = select i1 %29, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %71

41:
  %42 = add nsw i32 %37, 157
  %43 = icmp slt i32 %37, -157
  br i1 %43, label %44, label %56

44:
  %45 = icmp samesign ult i32 %37, -188
  br i1 %45, label %46, label %49

46:
  %47 = icmp ne i32 %36, 0
  %48 = zext i1 %47 to i32
  br label %56

49:
  %50 = sub nuw nsw i32 -157, %37
  %51 = lshr i32 %36, %50
  %52 = shl i32 %51, %50
  %53 = icmp ne i32 %52, %36
  %54 = zext i1 %53 to i32
  %55 = or i32 %51, %54
  br label %56

56:
  %57 = phi i32 [ %42, %41 ], [ 0, %49 ], [ 0, %46 ]
  %58 = phi i32 [ %36, %41 ], [ %55, %49 ], [ %48, %46 ]
  %59 = and i32 %58, 255
  %60 = shl nuw nsw i32 %57, 23
  %61 = lshr i32 %58, 8
  %62 = and i32 %61, 1
  %63 = add nuw nsw i32 %62, %59
  %64 = icmp samesign ugt i32 %63, 128
  %65 = zext i1 %64 to i32
  %66 = and i32 %3, -2147483648
  %67 = or disjoint i32 %60, %66
  %68 = add nuw nsw i32 %67, %61
  %69 = add nuw nsw i32 %68, %65
  %70 = bitcast i32 %69 to float
  br label %71

71:
  %72 = phi float [ %0, %2 ], [ %27, %26 ], [ %40, %39 ], [ %70, %56 ]
  ret float %72
}

define weak dso_local float @scalbnf(float noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call float @ldexpf(float noundef %0, i32 noundef signext %1) #6
  ret float %3
}

define weak dso_local float @nextafterf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %23, label %6

6:
  %7 = bitcast float %1 to i32
  %8 = and i32 %7, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %23, label %10

10:
  %11 = fcmp oeq float %0, %1
  br i1 %11, label %23, label %12

12:
  %13 = icmp eq i32 %4, 0
  br i1 %13, label %14, label %16

14:
  %15 = tail call float @llvm.copysign.f32(float 0x36A0000000000000, float %1)
  br label %23

16:
  %17 = icmp slt i32 %3, 0
  %18 = fcmp uge float %0, %1
  %19 = xor i1 %18, %17
  %20 = select i1 %19, i32 -1, i32 1
  %21 = add i32 %20, %3
  %22 = bitcast i32 %21 to float
  br label %23

23:
  %24 = phi float [ %1, %10 ], [ %22, %16 ], [ %15, %14 ], [ 0x7FF8000000000000, %6 ], [ 0x7FF8000000000000, %2 ]
  ret float %24
}

define weak dso_local float @fmodf(float noundef %0, float noundef %1) local_unnamed_addr #3 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2139095040
  %5 = icmp eq i32 %4, 2139095040
  br i1 %5, label %111, label %6

6:
  %7 = bitcast float %1 to i32
  %8 = and i32 %7, 2147483647
  %9 = add nsw i32 %8, -2139095041
  %10 = icmp ult i32 %9, -2139095040
  br i1 %10, label %111, label %11

11:
  %12 = and i32 %3, 2147483647
  %13 = icmp samesign ult i32 %12, %8
  br i1 %13, label %111, label %14

14:
  %15 = lshr i32 %3, 23
  %16 = and i32 %15, 255
  %17 = and i32 %3, 8388607
  %18 = icmp eq i32 %16, 0
  br i1 %18, label %22, label %19

19:
  %20 = or disjoint i32 %17, 8388608
  %21 = add nsw i32 %16, -150
  br label %31

22:
  %23 = icmp eq i32 %17, 0
  br i1 %23, label %27, label %24

24:
  %25 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %17, i1 true)
  %26 = add nsw i32 %25, -8
  br label %27

27:
  %28 = phi i32 [ %26, %24 ], [ 24, %22 ]
  %29 = shl i32 %17, %28
  %30 = sub nuw nsw i32 -149, %28
  br label %31

31:
  %32 = phi i32 [ %20, %19 ], [ %29, %27 ]
  %33 = phi i32 [ %21, %19 ], [ %30, %27 ]
  %34 = lshr i32 %7, 23
  %35 = and i32 %34, 255
  %36 = and i32 %7, 8388607
  %37 = icmp eq i32 %35, 0
  br i1 %37, label %41, label %38

38:
  %39 = or disjoint i32 %36, 8388608
  %40 = add nsw i32 %35, -150
  br label %50

41:
  %42 = icmp eq i32 %36, 0
  br i1 %42, label %46, label %43

43:
  %44 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %36, i1 true)
  %45 = add nsw i32 %44, -8
  br label %46

46:
  %47 = phi i32 [ %45, %43 ], [ 24, %41 ]
  %48 = shl i32 %36, %47
  %49 = sub nuw nsw i32 -149, %47
  br label %50

50:
  %51 = phi i32 [ %39, %38 ], [ %48, %46 ]
  %52 = phi i32 [ %40, %38 ], [ %49, %46 ]
  %53 = icmp ult i32 %32, %51
  %54 = select i1 %53, i32 0, i32 %51
  %55 = sub nuw i32 %32, %54
  %56 = icmp eq i32 %33, %52
  br i1 %56, label %57, label %102

57:
  %58 = phi i32 [ %32, %50 ], [ %106, %102 ]
  %59 = phi i32 [ %54, %50 ], [ %108, %102 ]
  %60 = phi i32 [ %55, %50 ], [ %109, %102 ]
  %61 = icmp slt i32 %3, 0
  %62 = icmp eq i32 %58, %59
  br i1 %62, label %63, label %65

63:
  %64 = select i1 %61, float -0.000000e+00, float 0.000000e+00
  br label %111

65:
  %66 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %60, i1 true)
  %67 = shl i32 %60, %66
  %68 = sub nsw i32 %52, %66
  %69 = icmp sgt i32 %68, 96
  br i1 %69, label %70, label %72

70:
  %71 = select i1 %61, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %111

72:
  %73 = add nsw i32 %68, 157
  %74 = icmp slt i32 %68, -157
  br i1 %74, label %75, label %87

75:
  %76 = icmp samesign ult i32 %68, -188
  br i1 %76, label %77, label %80

77:
  %78 = icmp ne i32 %67, 0
  %79 = zext i1 %78 to i32
  br label %87

80:
  %81 = sub nuw nsw i32 -157, %68
  %82 = lshr i32 %67, %81
  %83 = shl i32 %82, %81
  %84 = icmp ne i32 %83, %67
  %85 = zext i1 %84 to i32
  %86 = or i32 %82, %85
  br label %87

87:
  %88 = phi i32 [ %73, %72 ], [ 0, %80 ], [ 0, %77 ]
  %89 = phi i32 [ %67, %72 ], [ %86, %80 ], [ %79, %77 ]
  %90 = and i32 %89, 255
  %91 = shl nuw nsw i32 %88, 23
  %92 = lshr i32 %89, 8
  %93 = and i32 %92, 1
  %94 = add nuw nsw i32 %93, %90
  %95 = icmp samesign ugt i32 %94, 128
  %96 = zext i1 %95 to i32
  %97 = and i32 %3, -2147483648
  %98 = or disjoint i32 %91, %97
  %99 = add nuw nsw i32 %98, %92
  %100 = add nuw nsw i32 %99, %96
  %101 = bitcast i32 %100 to float
  br label %111

102:
  %103 = phi i32 [ %109, %102 ], [ %55, %50 ]
  %104 = phi i32 [ %105, %102 ], [ %33, %50 ]
  %105 = add nsw i32 %104, -1
  %106 = shl i32 %103, 1
  %107 = icmp ult i32 %106, %51
  %108 = select i1 %107, i32 0, i32 %51
  %109 = sub nuw i32 %106, %108
  %110 = icmp eq i32 %105, %52
  br i1 %110, label %57, label %102

111:
  %112 = phi float [ %0, %11 ], [ 0x7FF8000000000000, %2 ], [ %101, %87 ], [ 0x7FF8000000000000, %6 ], [ %64, %63 ], [ %71, %70 ]
  ret float %112
}

define weak dso_local float @fmaf(float noundef %0, float noundef %1, float noundef %2) local_unnamed_addr #0 {
  %4 = bitcast float %0 to i32
  %5 = and i32 %4, 2139095040
  %6 = icmp eq i32 %5, 2139095040
  br i1 %6, label %17, label %7

7:
  %8 = bitcast float %1 to i32
  %9 = and i32 %8, 2139095040
  %10 = icmp eq i32 %9, 2139095040
  %11 = and i32 %4, 2147483647
  %12 = icmp eq i32 %11, 0
  %13 = or i1 %12, %10
  %14 = and i32 %8, 2147483647
  %15 = icmp eq i32 %14, 0
  %16 = or i1 %15, %13
  br i1 %16, label %17, label %20

17:
  %18 = fmul float %0, %1
  %19 = fadd float %18, %2
  br label %107

20:
  %21 = bitcast float %2 to i32
  %22 = and i32 %21, 2139095040
  %23 = icmp eq i32 %22, 2139095040
  br i1 %23, label %107, label %24

24:
  %25 = and i32 %21, 2147483647
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %29

27:
  %28 = fmul float %0, %1
  br label %107

29:
  %30 = tail call fastcc i64 @unpack_sf(float noundef %0) #6
  %31 = lshr i64 %30, 32
  %32 = trunc nuw i64 %31 to i32
  %33 = tail call fastcc i64 @unpack_sf(float noundef %1) #6
  %34 = lshr i64 %33, 32
  %35 = trunc nuw i64 %34 to i32
  %36 = tail call fastcc i64 @unpack_sf(float noundef %2) #6
  %37 = lshr i64 %36, 32
  %38 = trunc nuw i64 %37 to i32
  %39 = and i64 %33, 4294967295
  %40 = shl i64 %30, 4
  %41 = and i64 %40, 68719476720
  %42 = mul i64 %41, %39
  %43 = shl i64 %36, 28
  %44 = and i64 %43, 1152921504338411520
  %45 = add i32 %32, -4
  %46 = add i32 %45, %35
  %47 = add nsw i32 %38, -28
  %48 = tail call i32 @llvm.smax.i32(i32 %46, i32 %47)
  %49 = sub nsw i32 %48, %46
  %50 = icmp ugt i32 %49, 63
  br i1 %50, label %51, label %54

51:
  %52 = icmp ne i64 %42, 0
  %53 = zext i1 %52 to i64
  br label %61

54:
  %55 = zext nneg i32 %49 to i64
  %56 = lshr i64 %42, %55
  %57 = shl i64 %56, %55
  %58 = icmp ne i64 %57, %42
  %59 = zext i1 %58 to i64
  %60 = or i64 %56, %59
  br label %61

61:
  %62 = phi i64 [ %53, %51 ], [ %60, %54 ]
  %63 = sub nsw i32 %48, %47
  %64 = icmp ugt i32 %63, 63
  br i1 %64, label %65, label %68

65:
  %66 = icmp ne i64 %44, 0
  %67 = zext i1 %66 to i64
  br label %75

68:
  %69 = zext nneg i32 %63 to i64
  %70 = lshr i64 %44, %69
  %71 = shl i64 %70, %69
  %72 = icmp ne i64 %71, %44
  %73 = zext i1 %72 to i64
  %74 = or i64 %70, %73
  br label %75

75:
  %76 = phi i64 [ %67, %65 ], [ %74, %68 ]
  %77 = xor i32 %8, %4
  %78 = icmp slt i32 %77, 0
  %79 = add i64 %76, %62
  %80 = xor i32 %77, %21
  %81 = icmp slt i32 %80, 0
  br i1 %81, label %82, label %91

82:
  %83 = icmp ugt i64 %62, %76
  %84 = sub nuw i64 %62, %76
  %85 = sub nuw nsw i64 %76, %62
  %86 = select i1 %83, i64 %84, i64 %85
  %87 = icmp ne i64 %86, 0
  %88 = xor i1 %78, %83
  %89 = xor i1 %88, true
  %90 = and i1 %87, %89
  br label %91

91:
  %92 = phi i64 [ %86, %82 ], [ %79, %75 ]
  %93 = phi i1 [ %90, %82 ], [ %78, %75 ]
  %94 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %92, i1 false)
  %95 = trunc nuw nsw i64 %94 to i32
  %96 = sub nsw i32 32, %95
  %97 = tail call i32 @llvm.smax.i32(i32 %96, i32 0)
  %98 = zext nneg i32 %97 to i64
  %99 = lshr i64 %92, %98
  %100 = shl i64 %99, %98
  %101 = icmp ne i64 %100, %92
  %102 = zext i1 %101 to i64
  %103 = or i64 %99, %102
  %104 = trunc i64 %103 to i32
  %105 = add nsw i32 %97, %48
  %106 = tail call fastcc float @pack_sf(i1 noundef zeroext %93, i32 noundef signext %104, i32 noundef signext %105) #6
  br label %107

107:
  %108 = phi float [ %19, %17 ], [ %28, %27 ], [ %106, %91 ], [ %2, %20 ]
  ret float %108
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #4

define weak dso_local noundef double @fabs(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = bitcast i64 %3 to double
  ret double %4
}

define weak dso_local noundef double @copysign(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = tail call double @llvm.copysign.f64(double %5, double %1)
  ret double %6
}

define weak dso_local noundef double @fdim(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = fcmp ole double %0, %1
  %4 = fsub double %0, %1
  %5 = select i1 %3, double 0.000000e+00, double %4
  ret double %5
}

define weak dso_local noundef double @fmin(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %1 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %14, label %6

6:
  %7 = fcmp olt double %0, %1
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq double %0, %1
  %10 = bitcast double %0 to i64
  %11 = icmp slt i64 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %13, label %14

13:
  br label %14

14:
  %15 = phi double [ %0, %2 ], [ %0, %13 ], [ %1, %8 ]
  ret double %15
}

define weak dso_local noundef double @fmax(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %1 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %13, label %6

6:
  %7 = fcmp olt double %1, %0
  br i1 %7, label %12, label %8

8:
  %9 = fcmp oeq double %1, %0
  %10 = icmp slt i64 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %12, label %13

12:
  br label %13

13:
  %14 = phi double [ %0, %2 ], [ %0, %12 ], [ %1, %8 ]
  ret double %14
}

define weak dso_local noundef double @fminimum_num(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %1 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %14, label %6

6:
  %7 = fcmp olt double %0, %1
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq double %0, %1
  %10 = bitcast double %0 to i64
  %11 = icmp slt i64 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %13, label %14

13:
  br label %14

14:
  %15 = phi double [ %0, %2 ], [ %0, %13 ], [ %1, %8 ]
  ret double %15
}

define weak dso_local noundef double @fmaximum_num(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %1 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %13, label %6

6:
  %7 = fcmp olt double %1, %0
  br i1 %7, label %12, label %8

8:
  %9 = fcmp oeq double %1, %0
  %10 = icmp slt i64 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %12, label %13

12:
  br label %13

13:
  %14 = phi double [ %0, %2 ], [ %0, %12 ], [ %1, %8 ]
  ret double %14
}

define weak dso_local noundef double @fminimum(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %10, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %10, label %12

10:
  %11 = fadd double %0, %1
  br label %19

12:
  %13 = fcmp olt double %0, %1
  br i1 %13, label %18, label %14

14:
  %15 = fcmp oeq double %0, %1
  %16 = icmp slt i64 %3, 0
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %19

18:
  br label %19

19:
  %20 = phi double [ %11, %10 ], [ %1, %14 ], [ %0, %18 ]
  ret double %20
}

define weak dso_local noundef double @fmaximum(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %10, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %10, label %12

10:
  %11 = fadd double %0, %1
  br label %19

12:
  %13 = fcmp olt double %1, %0
  br i1 %13, label %18, label %14

14:
  %15 = fcmp oeq double %1, %0
  %16 = icmp slt i64 %7, 0
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %19

18:
  br label %19

19:
  %20 = phi double [ %11, %10 ], [ %1, %14 ], [ %0, %18 ]
  ret double %20
}

define weak dso_local double @trunc(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %19, label %6

6:
  %7 = sub nsw i64 1075, %4
  %8 = icmp samesign ugt i64 %4, 1074
  br i1 %8, label %39, label %9

9:
  %10 = icmp samesign ult i64 %4, 1012
  br i1 %10, label %19, label %11

11:
  %12 = shl i64 %2, 2
  %13 = and i64 %12, 18014398509481980
  %14 = or disjoint i64 %13, 18014398509481984
  %15 = and i64 %7, 4294967295
  %16 = lshr i64 %14, %15
  %17 = lshr i64 %16, 2
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %21

19:
  %20 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %39

21:
  %22 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %17, i1 true)
  %23 = shl i64 %17, %22
  %24 = trunc i64 %23 to i32
  %25 = and i32 %24, 2046
  %26 = lshr i64 %23, 11
  %27 = trunc i64 %26 to i32
  %28 = and i32 %27, 1
  %29 = or disjoint i32 %28, %25
  %30 = icmp samesign ugt i32 %29, 1024
  %31 = zext i1 %30 to i64
  %32 = and i64 %2, -9223372036854775808
  %33 = or disjoint i64 %32, 4886405595696988160
  %34 = shl nuw nsw i64 %22, 52
  %35 = sub nuw nsw i64 %33, %34
  %36 = add nuw i64 %35, %26
  %37 = add nuw nsw i64 %36, %31
  %38 = bitcast i64 %37 to double
  br label %39

39:
  %40 = phi double [ %0, %6 ], [ %20, %19 ], [ %38, %21 ]
  ret double %40
}

define internal fastcc double @to_integer_df(double noundef %0, i32 noundef signext range(i32 0, 4) %1) unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = and i64 %4, 2047
  %6 = and i64 %3, 4503599627370495
  %7 = icmp eq i64 %5, 0
  br i1 %7, label %8, label %19

8:
  %9 = icmp eq i64 %6, 0
  br i1 %9, label %14, label %10

10:
  %11 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %6, i1 true)
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = add nsw i32 %12, -11
  br label %14

14:
  %15 = phi i32 [ %13, %10 ], [ 53, %8 ]
  %16 = zext nneg i32 %15 to i64
  %17 = shl i64 %6, %16
  %18 = add nsw i32 %15, 1074
  br label %24

19:
  %20 = trunc nuw nsw i64 %5 to i32
  %21 = or disjoint i64 %6, 4503599627370496
  %22 = sub nsw i32 1075, %20
  %23 = icmp samesign ugt i64 %5, 1074
  br i1 %23, label %73, label %24

24:
  %25 = phi i32 [ %18, %14 ], [ %22, %19 ]
  %26 = phi i64 [ %17, %14 ], [ %21, %19 ]
  %27 = shl i64 %26, 2
  %28 = icmp samesign ugt i32 %25, 63
  br i1 %28, label %29, label %32

29:
  %30 = icmp ne i64 %27, 0
  %31 = zext i1 %30 to i64
  br label %39

32:
  %33 = zext nneg i32 %25 to i64
  %34 = lshr i64 %27, %33
  %35 = shl i64 %34, %33
  %36 = icmp ne i64 %35, %27
  %37 = zext i1 %36 to i64
  %38 = or i64 %34, %37
  br label %39

39:
  %40 = phi i64 [ %31, %29 ], [ %38, %32 ]
  switch i32 %1, label %41 [
    i32 1, label %48
    i32 2, label %47
  ]

41:
  %42 = lshr i64 %40, 2
  %43 = and i64 %42, 1
  %44 = icmp eq i32 %1, 0
  %45 = add nuw nsw i64 %43, 1
  %46 = select i1 %44, i64 0, i64 %45
  br label %48

47:
  br label %48

48:
  %49 = phi i64 [ 3, %39 ], [ %46, %41 ], [ 2, %47 ]
  %50 = add nuw i64 %49, %40
  %51 = lshr i64 %50, 2
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %53, label %55

53:
  %54 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %73

55:
  %56 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %51, i1 true)
  %57 = shl i64 %51, %56
  %58 = trunc i64 %57 to i32
  %59 = and i32 %58, 2046
  %60 = lshr i64 %57, 11
  %61 = trunc i64 %60 to i32
  %62 = and i32 %61, 1
  %63 = or disjoint i32 %62, %59
  %64 = icmp samesign ugt i32 %63, 1024
  %65 = zext i1 %64 to i64
  %66 = and i64 %3, -9223372036854775808
  %67 = or disjoint i64 %66, 4886405595696988160
  %68 = shl nuw nsw i64 %56, 52
  %69 = sub nuw nsw i64 %67, %68
  %70 = add nuw i64 %69, %60
  %71 = add nuw nsw i64 %70, %65
  %72 = bitcast i64 %71 to double
  br label %73

73:
  %74 = phi double [ %0, %19 ], [ %54, %53 ], [ %72, %55 ]
  ret double %74
}

define weak dso_local double @floor(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 63
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = tail call fastcc double @to_integer_df(double noundef %0, i32 noundef signext %4) #6
  ret double %5
}

define weak dso_local double @ceil(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = icmp sgt i64 %2, -1
  %4 = zext i1 %3 to i32
  %5 = tail call fastcc double @to_integer_df(double noundef %0, i32 noundef signext %4) #6
  ret double %5
}

define weak dso_local double @round(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %20, label %6

6:
  %7 = sub nsw i64 1075, %4
  %8 = icmp samesign ugt i64 %4, 1074
  br i1 %8, label %40, label %9

9:
  %10 = icmp samesign ult i64 %4, 1012
  br i1 %10, label %20, label %11

11:
  %12 = shl i64 %2, 2
  %13 = and i64 %12, 18014398509481980
  %14 = or disjoint i64 %13, 18014398509481984
  %15 = and i64 %7, 4294967295
  %16 = lshr i64 %14, %15
  %17 = add nuw nsw i64 %16, 2
  %18 = lshr i64 %17, 2
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %40

22:
  %23 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true)
  %24 = shl i64 %18, %23
  %25 = trunc i64 %24 to i32
  %26 = and i32 %25, 2046
  %27 = lshr i64 %24, 11
  %28 = trunc i64 %27 to i32
  %29 = and i32 %28, 1
  %30 = or disjoint i32 %29, %26
  %31 = icmp samesign ugt i32 %30, 1024
  %32 = zext i1 %31 to i64
  %33 = and i64 %2, -9223372036854775808
  %34 = or disjoint i64 %33, 4886405595696988160
  %35 = shl nuw nsw i64 %23, 52
  %36 = sub nuw nsw i64 %34, %35
  %37 = add nuw i64 %36, %27
  %38 = add nuw nsw i64 %37, %32
  %39 = bitcast i64 %38 to double
  br label %40

40:
  %41 = phi double [ %0, %6 ], [ %21, %20 ], [ %39, %22 ]
  ret double %41
}

define weak dso_local double @roundeven(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = and i64 %2, 4503599627370495
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true)
  %11 = add nuw nsw i64 %10, 4294967285
  %12 = and i64 %11, 4294967295
  br label %13

13:
  %14 = phi i64 [ %12, %9 ], [ 53, %7 ]
  %15 = lshr i64 4611686018427387903, %14
  %16 = and i64 %15, %5
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i64
  br label %33

19:
  %20 = sub nsw i64 1075, %4
  %21 = icmp samesign ugt i64 %4, 1074
  br i1 %21, label %61, label %22

22:
  %23 = icmp samesign ult i64 %4, 1012
  br i1 %23, label %33, label %24

24:
  %25 = shl nuw nsw i64 %5, 2
  %26 = or disjoint i64 %25, 18014398509481984
  %27 = and i64 %20, 4294967295
  %28 = lshr i64 %26, %27
  %29 = shl i64 %28, %27
  %30 = icmp ne i64 %29, %26
  %31 = zext i1 %30 to i64
  %32 = or i64 %28, %31
  br label %33

33:
  %34 = phi i64 [ %32, %24 ], [ %18, %13 ], [ 1, %22 ]
  %35 = lshr i64 %34, 2
  %36 = and i64 %35, 1
  %37 = add nuw nsw i64 %34, 1
  %38 = add nuw nsw i64 %37, %36
  %39 = lshr i64 %38, 2
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %43

41:
  %42 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %61

43:
  %44 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %39, i1 true)
  %45 = shl i64 %39, %44
  %46 = trunc i64 %45 to i32
  %47 = and i32 %46, 2046
  %48 = lshr i64 %45, 11
  %49 = trunc i64 %48 to i32
  %50 = and i32 %49, 1
  %51 = or disjoint i32 %50, %47
  %52 = icmp samesign ugt i32 %51, 1024
  %53 = zext i1 %52 to i64
  %54 = and i64 %2, -9223372036854775808
  %55 = or disjoint i64 %54, 4886405595696988160
  %56 = shl nuw nsw i64 %44, 52
  %57 = sub nuw nsw i64 %55, %56
  %58 = add nuw i64 %57, %48
  %59 = add nuw nsw i64 %58, %53
  %60 = bitcast i64 %59 to double
  br label %61

61:
  %62 = phi double [ %0, %19 ], [ %42, %41 ], [ %60, %43 ]
  ret double %62
}

define weak dso_local double @rint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = and i64 %2, 4503599627370495
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true)
  %11 = add nuw nsw i64 %10, 4294967285
  %12 = and i64 %11, 4294967295
  br label %13

13:
  %14 = phi i64 [ %12, %9 ], [ 53, %7 ]
  %15 = lshr i64 4611686018427387903, %14
  %16 = and i64 %15, %5
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i64
  br label %33

19:
  %20 = sub nsw i64 1075, %4
  %21 = icmp samesign ugt i64 %4, 1074
  br i1 %21, label %61, label %22

22:
  %23 = icmp samesign ult i64 %4, 1012
  br i1 %23, label %33, label %24

24:
  %25 = shl nuw nsw i64 %5, 2
  %26 = or disjoint i64 %25, 18014398509481984
  %27 = and i64 %20, 4294967295
  %28 = lshr i64 %26, %27
  %29 = shl i64 %28, %27
  %30 = icmp ne i64 %29, %26
  %31 = zext i1 %30 to i64
  %32 = or i64 %28, %31
  br label %33

33:
  %34 = phi i64 [ %32, %24 ], [ %18, %13 ], [ 1, %22 ]
  %35 = lshr i64 %34, 2
  %36 = and i64 %35, 1
  %37 = add nuw nsw i64 %34, 1
  %38 = add nuw nsw i64 %37, %36
  %39 = lshr i64 %38, 2
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %43

41:
  %42 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %61

43:
  %44 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %39, i1 true)
  %45 = shl i64 %39, %44
  %46 = trunc i64 %45 to i32
  %47 = and i32 %46, 2046
  %48 = lshr i64 %45, 11
  %49 = trunc i64 %48 to i32
  %50 = and i32 %49, 1
  %51 = or disjoint i32 %50, %47
  %52 = icmp samesign ugt i32 %51, 1024
  %53 = zext i1 %52 to i64
  %54 = and i64 %2, -9223372036854775808
  %55 = or disjoint i64 %54, 4886405595696988160
  %56 = shl nuw nsw i64 %44, 52
  %57 = sub nuw nsw i64 %55, %56
  %58 = add nuw i64 %57, %48
  %59 = add nuw nsw i64 %58, %53
  %60 = bitcast i64 %59 to double
  br label %61

61:
  %62 = phi double [ %0, %19 ], [ %42, %41 ], [ %60, %43 ]
  ret double %62
}

define weak dso_local double @nearbyint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = and i64 %2, 4503599627370495
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true)
  %11 = add nuw nsw i64 %10, 4294967285
  %12 = and i64 %11, 4294967295
  br label %13

13:
  %14 = phi i64 [ %12, %9 ], [ 53, %7 ]
  %15 = lshr i64 4611686018427387903, %14
  %16 = and i64 %15, %5
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i64
  br label %33

19:
  %20 = sub nsw i64 1075, %4
  %21 = icmp samesign ugt i64 %4, 1074
  br i1 %21, label %61, label %22

22:
  %23 = icmp samesign ult i64 %4, 1012
  br i1 %23, label %33, label %24

24:
  %25 = shl nuw nsw i64 %5, 2
  %26 = or disjoint i64 %25, 18014398509481984
  %27 = and i64 %20, 4294967295
  %28 = lshr i64 %26, %27
  %29 = shl i64 %28, %27
  %30 = icmp ne i64 %29, %26
  %31 = zext i1 %30 to i64
  %32 = or i64 %28, %31
  br label %33

33:
  %34 = phi i64 [ %32, %24 ], [ %18, %13 ], [ 1, %22 ]
  %35 = lshr i64 %34, 2
  %36 = and i64 %35, 1
  %37 = add nuw nsw i64 %34, 1
  %38 = add nuw nsw i64 %37, %36
  %39 = lshr i64 %38, 2
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %43

41:
  %42 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %61

43:
  %44 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %39, i1 true)
  %45 = shl i64 %39, %44
  %46 = trunc i64 %45 to i32
  %47 = and i32 %46, 2046
  %48 = lshr i64 %45, 11
  %49 = trunc i64 %48 to i32
  %50 = and i32 %49, 1
  %51 = or disjoint i32 %50, %47
  %52 = icmp samesign ugt i32 %51, 1024
  %53 = zext i1 %52 to i64
  %54 = and i64 %2, -9223372036854775808
  %55 = or disjoint i64 %54, 4886405595696988160
  %56 = shl nuw nsw i64 %44, 52
  %57 = sub nuw nsw i64 %55, %56
  %58 = add nuw i64 %57, %48
  %59 = add nuw nsw i64 %58, %53
  %60 = bitcast i64 %59 to double
  br label %61

61:
  %62 = phi double [ %0, %19 ], [ %42, %41 ], [ %60, %43 ]
  ret double %62
}

define weak dso_local i64 @lround(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %20, label %6

6:
  %7 = sub nsw i64 1075, %4
  %8 = icmp samesign ugt i64 %4, 1074
  br i1 %8, label %40, label %9

9:
  %10 = icmp samesign ult i64 %4, 1012
  br i1 %10, label %20, label %11

11:
  %12 = shl i64 %2, 2
  %13 = and i64 %12, 18014398509481980
  %14 = or disjoint i64 %13, 18014398509481984
  %15 = and i64 %7, 4294967295
  %16 = lshr i64 %14, %15
  %17 = add nuw nsw i64 %16, 2
  %18 = lshr i64 %17, 2
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %40

22:
  %23 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true)
  %24 = shl i64 %18, %23
  %25 = trunc i64 %24 to i32
  %26 = and i32 %25, 2046
  %27 = lshr i64 %24, 11
  %28 = trunc i64 %27 to i32
  %29 = and i32 %28, 1
  %30 = or disjoint i32 %29, %26
  %31 = icmp samesign ugt i32 %30, 1024
  %32 = zext i1 %31 to i64
  %33 = and i64 %2, -9223372036854775808
  %34 = or disjoint i64 %33, 4886405595696988160
  %35 = shl nuw nsw i64 %23, 52
  %36 = sub nuw nsw i64 %34, %35
  %37 = add nuw i64 %36, %27
  %38 = add nuw nsw i64 %37, %32
  %39 = bitcast i64 %38 to double
  br label %40

40:
  %41 = phi double [ %0, %6 ], [ %21, %20 ], [ %39, %22 ]
  %42 = fptosi double %41 to i64
  ret i64 %42
}

define weak dso_local i64 @lrint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = and i64 %2, 4503599627370495
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true)
  %11 = add nuw nsw i64 %10, 4294967285
  %12 = and i64 %11, 4294967295
  br label %13

13:
  %14 = phi i64 [ %12, %9 ], [ 53, %7 ]
  %15 = lshr i64 4611686018427387903, %14
  %16 = and i64 %15, %5
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i64
  br label %33

19:
  %20 = sub nsw i64 1075, %4
  %21 = icmp samesign ugt i64 %4, 1074
  br i1 %21, label %61, label %22

22:
  %23 = icmp samesign ult i64 %4, 1012
  br i1 %23, label %33, label %24

24:
  %25 = shl nuw nsw i64 %5, 2
  %26 = or disjoint i64 %25, 18014398509481984
  %27 = and i64 %20, 4294967295
  %28 = lshr i64 %26, %27
  %29 = shl i64 %28, %27
  %30 = icmp ne i64 %29, %26
  %31 = zext i1 %30 to i64
  %32 = or i64 %28, %31
  br label %33

33:
  %34 = phi i64 [ %32, %24 ], [ %18, %13 ], [ 1, %22 ]
  %35 = lshr i64 %34, 2
  %36 = and i64 %35, 1
  %37 = add nuw nsw i64 %34, 1
  %38 = add nuw nsw i64 %37, %36
  %39 = lshr i64 %38, 2
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %43

41:
  %42 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %61

43:
  %44 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %39, i1 true)
  %45 = shl i64 %39, %44
  %46 = trunc i64 %45 to i32
  %47 = and i32 %46, 2046
  %48 = lshr i64 %45, 11
  %49 = trunc i64 %48 to i32
  %50 = and i32 %49, 1
  %51 = or disjoint i32 %50, %47
  %52 = icmp samesign ugt i32 %51, 1024
  %53 = zext i1 %52 to i64
  %54 = and i64 %2, -9223372036854775808
  %55 = or disjoint i64 %54, 4886405595696988160
  %56 = shl nuw nsw i64 %44, 52
  %57 = sub nuw nsw i64 %55, %56
  %58 = add nuw i64 %57, %48
  %59 = add nuw nsw i64 %58, %53
  %60 = bitcast i64 %59 to double
  br label %61

61:
  %62 = phi double [ %0, %19 ], [ %42, %41 ], [ %60, %43 ]
  %63 = fptosi double %62 to i64
  ret i64 %63
}

define weak dso_local i64 @llround(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %20, label %6

6:
  %7 = sub nsw i64 1075, %4
  %8 = icmp samesign ugt i64 %4, 1074
  br i1 %8, label %40, label %9

9:
  %10 = icmp samesign ult i64 %4, 1012
  br i1 %10, label %20, label %11

11:
  %12 = shl i64 %2, 2
  %13 = and i64 %12, 18014398509481980
  %14 = or disjoint i64 %13, 18014398509481984
  %15 = and i64 %7, 4294967295
  %16 = lshr i64 %14, %15
  %17 = add nuw nsw i64 %16, 2
  %18 = lshr i64 %17, 2
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %40

22:
  %23 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true)
  %24 = shl i64 %18, %23
  %25 = trunc i64 %24 to i32
  %26 = and i32 %25, 2046
  %27 = lshr i64 %24, 11
  %28 = trunc i64 %27 to i32
  %29 = and i32 %28, 1
  %30 = or disjoint i32 %29, %26
  %31 = icmp samesign ugt i32 %30, 1024
  %32 = zext i1 %31 to i64
  %33 = and i64 %2, -9223372036854775808
  %34 = or disjoint i64 %33, 4886405595696988160
  %35 = shl nuw nsw i64 %23, 52
  %36 = sub nuw nsw i64 %34, %35
  %37 = add nuw i64 %36, %27
  %38 = add nuw nsw i64 %37, %32
  %39 = bitcast i64 %38 to double
  br label %40

40:
  %41 = phi double [ %0, %6 ], [ %21, %20 ], [ %39, %22 ]
  %42 = fptosi double %41 to i64
  ret i64 %42
}

define weak dso_local i64 @llrint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = and i64 %2, 4503599627370495
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true)
  %11 = add nuw nsw i64 %10, 4294967285
  %12 = and i64 %11, 4294967295
  br label %13

13:
  %14 = phi i64 [ %12, %9 ], [ 53, %7 ]
  %15 = lshr i64 4611686018427387903, %14
  %16 = and i64 %15, %5
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i64
  br label %33

19:
  %20 = sub nsw i64 1075, %4
  %21 = icmp samesign ugt i64 %4, 1074
  br i1 %21, label %61, label %22

22:
  %23 = icmp samesign ult i64 %4, 1012
  br i1 %23, label %33, label %24

24:
  %25 = shl nuw nsw i64 %5, 2
  %26 = or disjoint i64 %25, 18014398509481984
  %27 = and i64 %20, 4294967295
  %28 = lshr i64 %26, %27
  %29 = shl i64 %28, %27
  %30 = icmp ne i64 %29, %26
  %31 = zext i1 %30 to i64
  %32 = or i64 %28, %31
  br label %33

33:
  %34 = phi i64 [ %32, %24 ], [ %18, %13 ], [ 1, %22 ]
  %35 = lshr i64 %34, 2
  %36 = and i64 %35, 1
  %37 = add nuw nsw i64 %34, 1
  %38 = add nuw nsw i64 %37, %36
  %39 = lshr i64 %38, 2
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %43

41:
  %42 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %61

43:
  %44 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %39, i1 true)
  %45 = shl i64 %39, %44
  %46 = trunc i64 %45 to i32
  %47 = and i32 %46, 2046
  %48 = lshr i64 %45, 11
  %49 = trunc i64 %48 to i32
  %50 = and i32 %49, 1
  %51 = or disjoint i32 %50, %47
  %52 = icmp samesign ugt i32 %51, 1024
  %53 = zext i1 %52 to i64
  %54 = and i64 %2, -9223372036854775808
  %55 = or disjoint i64 %54, 4886405595696988160
  %56 = shl nuw nsw i64 %44, 52
  %57 = sub nuw nsw i64 %55, %56
  %58 = add nuw i64 %57, %48
  %59 = add nuw nsw i64 %58, %53
  %60 = bitcast i64 %59 to double
  br label %61

61:
  %62 = phi double [ %0, %19 ], [ %42, %41 ], [ %60, %43 ]
  %63 = fptosi double %62 to i64
  ret i64 %63
}

define weak dso_local noundef double @modf(double noundef %0, ptr noundef writeonly captures(none) initializes((0, 8)) %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = and i64 %4, 2047
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %20, label %7

7:
  %8 = sub nsw i64 1075, %5
  %9 = icmp samesign ugt i64 %5, 1074
  br i1 %9, label %40, label %10

10:
  %11 = icmp samesign ult i64 %5, 1012
  br i1 %11, label %20, label %12

12:
  %13 = shl i64 %3, 2
  %14 = and i64 %13, 18014398509481980
  %15 = or disjoint i64 %14, 18014398509481984
  %16 = and i64 %8, 4294967295
  %17 = lshr i64 %15, %16
  %18 = lshr i64 %17, 2
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %40

22:
  %23 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true)
  %24 = shl i64 %18, %23
  %25 = trunc i64 %24 to i32
  %26 = and i32 %25, 2046
  %27 = lshr i64 %24, 11
  %28 = trunc i64 %27 to i32
  %29 = and i32 %28, 1
  %30 = or disjoint i32 %29, %26
  %31 = icmp samesign ugt i32 %30, 1024
  %32 = zext i1 %31 to i64
  %33 = and i64 %3, -9223372036854775808
  %34 = or disjoint i64 %33, 4886405595696988160
  %35 = shl nuw nsw i64 %23, 52
  %36 = sub nuw nsw i64 %34, %35
  %37 = add nuw i64 %36, %27
  %38 = add nuw nsw i64 %37, %32
  %39 = bitcast i64 %38 to double
  br label %40

40:
  %41 = phi double [ %0, %7 ], [ %21, %20 ], [ %39, %22 ]
  store double %41, ptr %1, align 8
  %42 = and i64 %3, 9223372036854775807
  %43 = icmp eq i64 %42, 9218868437227405312
  %44 = fsub double %0, %41
  %45 = bitcast double %44 to i64
  %46 = and i64 %45, 9223372036854775807
  %47 = select i1 %43, i64 0, i64 %46
  %48 = bitcast i64 %47 to double
  %49 = tail call noundef double @llvm.copysign.f64(double %48, double %0)
  ret double %49
}

define weak dso_local double @frexp(double noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #1 {
  store i32 0, ptr %1, align 4
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ne i64 %4, 0
  %6 = and i64 %3, 9218868437227405312
  %7 = icmp ne i64 %6, 9218868437227405312
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %51

9:
  %10 = lshr i64 %3, 52
  %11 = and i64 %10, 2047
  %12 = and i64 %3, 4503599627370495
  %13 = icmp eq i64 %11, 0
  br i1 %13, label %18, label %14

14:
  %15 = trunc nuw nsw i64 %11 to i32
  %16 = or disjoint i64 %12, 4503599627370496
  %17 = add nsw i32 %15, -1022
  store i32 %17, ptr %1, align 4
  br label %32

18:
  %19 = icmp eq i64 %12, 0
  br i1 %19, label %24, label %20

20:
  %21 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %12, i1 true)
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = add nsw i32 %22, -11
  br label %24

24:
  %25 = phi i32 [ %23, %20 ], [ 53, %18 ]
  %26 = zext nneg i32 %25 to i64
  %27 = shl i64 %12, %26
  %28 = sub nsw i32 -1021, %25
  store i32 %28, ptr %1, align 4
  %29 = icmp eq i64 %27, 0
  br i1 %29, label %30, label %32

30:
  %31 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %51

32:
  %33 = phi i64 [ %16, %14 ], [ %27, %24 ]
  %34 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 true)
  %35 = shl i64 %33, %34
  %36 = trunc i64 %35 to i32
  %37 = and i32 %36, 2047
  %38 = lshr i64 %35, 11
  %39 = trunc i64 %38 to i32
  %40 = and i32 %39, 1
  %41 = add nuw nsw i32 %40, %37
  %42 = icmp samesign ugt i32 %41, 1024
  %43 = zext i1 %42 to i64
  %44 = and i64 %3, -9223372036854775808
  %45 = or disjoint i64 %44, 4647714815446351872
  %46 = shl nuw nsw i64 %34, 52
  %47 = sub nuw nsw i64 %45, %46
  %48 = add i64 %47, %38
  %49 = add nuw nsw i64 %48, %43
  %50 = bitcast i64 %49 to double
  br label %51

51:
  %52 = phi double [ %0, %2 ], [ %50, %32 ], [ %31, %30 ]
  ret double %52
}

define internal fastcc [2 x i64] @unpack_df(double noundef %0) unnamed_addr #2 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = and i64 %2, 4503599627370495
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %11, label %7

7:
  %8 = trunc nuw nsw i64 %4 to i32
  %9 = or disjoint i64 %5, 4503599627370496
  %10 = add nsw i32 %8, -1075
  br label %22

11:
  %12 = icmp eq i64 %5, 0
  br i1 %12, label %17, label %13

13:
  %14 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true)
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = add nsw i32 %15, -11
  br label %17

17:
  %18 = phi i32 [ %16, %13 ], [ 53, %11 ]
  %19 = zext nneg i32 %18 to i64
  %20 = shl i64 %5, %19
  %21 = sub nuw nsw i32 -1074, %18
  br label %22

22:
  %23 = phi i64 [ %9, %7 ], [ %20, %17 ]
  %24 = phi i32 [ %10, %7 ], [ %21, %17 ]
  %25 = insertvalue [2 x i64] poison, i64 %23, 0
  %26 = zext i32 %24 to i64
  %27 = insertvalue [2 x i64] %25, i64 %26, 1
  ret [2 x i64] %27
}

define internal fastcc double @pack_df(i1 noundef zeroext %0, i64 noundef %1, i32 noundef signext %2) unnamed_addr #0 {
  %4 = icmp eq i64 %1, 0
  br i1 %4, label %5, label %7

5:
  %6 = select i1 %0, double -0.000000e+00, double 0.000000e+00
  br label %49

7:
  %8 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = shl i64 %1, %8
  %11 = sub nsw i32 %2, %9
  %12 = icmp sgt i32 %11, 960
  br i1 %12, label %13, label %15

13:
  %14 = select i1 %0, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %49

15:
  %16 = add nsw i32 %11, 1085
  %17 = icmp slt i32 %11, -1085
  br i1 %17, label %18, label %31

18:
  %19 = icmp samesign ult i32 %11, -1148
  br i1 %19, label %20, label %23

20:
  %21 = icmp ne i64 %10, 0
  %22 = zext i1 %21 to i64
  br label %31

23:
  %24 = sub nuw nsw i32 -1085, %11
  %25 = zext nneg i32 %24 to i64
  %26 = lshr i64 %10, %25
  %27 = shl i64 %26, %25
  %28 = icmp ne i64 %27, %10
  %29 = zext i1 %28 to i64
  %30 = or i64 %26, %29
  br label %31

31:
  %32 = phi i32 [ %16, %15 ], [ 0, %23 ], [ 0, %20 ]
  %33 = phi i64 [ %10, %15 ], [ %30, %23 ], [ %22, %20 ]
  %34 = trunc i64 %33 to i32
  %35 = and i32 %34, 2047
  %36 = zext nneg i32 %32 to i64
  %37 = shl nuw nsw i64 %36, 52
  %38 = lshr i64 %33, 11
  %39 = trunc i64 %38 to i32
  %40 = and i32 %39, 1
  %41 = add nuw nsw i32 %40, %35
  %42 = icmp samesign ugt i32 %41, 1024
  %43 = zext i1 %42 to i64
  %44 = select i1 %0, i64 -9223372036854775808, i64 0
  %45 = or disjoint i64 %38, %44
  %46 = add nuw nsw i64 %45, %37
  %47 = add nuw nsw i64 %46, %43
  %48 = bitcast i64 %47 to double
  br label %49

49:
  %50 = phi double [ %6, %5 ], [ %14, %13 ], [ %48, %31 ]
  ret double %50
}

define weak dso_local double @ldexp(double noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9218868437227405312
  %5 = icmp eq i64 %4, 9218868437227405312
  br i1 %5, label %79, label %6

6:
  %7 = lshr i64 %3, 52
  %8 = and i64 %7, 2047
  %9 = and i64 %3, 4503599627370495
  %10 = icmp eq i64 %8, 0
  br i1 %10, label %16, label %11

11:
  %12 = trunc nuw nsw i64 %8 to i32
  %13 = or disjoint i64 %9, 4503599627370496
  %14 = add nsw i32 %12, -1075
  %15 = icmp slt i64 %3, 0
  br label %31

16:
  %17 = icmp eq i64 %9, 0
  br i1 %17, label %22, label %18

18:
  %19 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %9, i1 true)
  %20 = trunc nuw nsw i64 %19 to i32
  %21 = add nsw i32 %20, -11
  br label %22

22:
  %23 = phi i32 [ %21, %18 ], [ 53, %16 ]
  %24 = zext nneg i32 %23 to i64
  %25 = shl i64 %9, %24
  %26 = sub nuw nsw i32 -1074, %23
  %27 = icmp slt i64 %3, 0
  %28 = icmp eq i64 %25, 0
  br i1 %28, label %29, label %31

29:
  %30 = select i1 %27, double -0.000000e+00, double 0.000000e+00
  br label %79

31:
  %32 = phi i1 [ %15, %11 ], [ %27, %22 ]
  %33 = phi i32 [ %14, %11 ], [ %26, %22 ]
  %34 = phi i64 [ %13, %11 ], [ %25, %22 ]
  %35 = tail call i32 @llvm.smax.i32(i32 %1, i32 -4094)
  %36 = tail call i32 @llvm.smin.i32(i32 %35, i32 4094)
  %37 = add nsw i32 %33, %36
  %38 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %34, i1 true)
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = shl i64 %34, %38
  %41 = sub nsw i32 %37, %39
  %42 = icmp sgt i32 %41, 960
  br i1 %42, label %43, label %45

43:
  %44 = select i1 %32, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %79

45:
  %46 = add nsw i32 %41, 1085
  %47 = icmp slt i32 %41, -1085
  br i1 %47, label %48, label %61

48:
  %49 = icmp samesign ult i32 %41, -1148
  br i1 %49, label %50, label %53

50:
  %51 = icmp ne i64 %40, 0
  %52 = zext i1 %51 to i64
  br label %61

53:
  %54 = sub nuw nsw i32 -1085, %41
  %55 = zext nneg i32 %54 to i64
  %56 = lshr i64 %40, %55
  %57 = shl i64 %56, %55
  %58 = icmp ne i64 %57, %40
  %59 = zext i1 %58 to i64
  %60 = or i64 %56, %59
  br label %61

61:
  %62 = phi i32 [ %46, %45 ], [ 0, %53 ], [ 0, %50 ]
  %63 = phi i64 [ %40, %45 ], [ %60, %53 ], [ %52, %50 ]
  %64 = trunc i64 %63 to i32
  %65 = and i32 %64, 2047
  %66 = zext nneg i32 %62 to i64
  %67 = shl nuw nsw i64 %66, 52
  %68 = lshr i64 %63, 11
  %69 = trunc i64 %68 to i32
  %70 = and i32 %69, 1
  %71 = add nuw nsw i32 %70, %65
  %72 = icmp samesign ugt i32 %71, 1024
  %73 = zext i1 %72 to i64
  %74 = and i64 %3, -9223372036854775808
  %75 = or disjoint i64 %68, %74
  %76 = add nuw nsw i64 %75, %67
  %77 = add nuw nsw i64 %76, %73
  %78 = bitcast i64 %77 to double
  br label %79

79:
  %80 = phi double [ %0, %2 ], [ %30, %29 ], [ %44, %43 ], [ %78, %61 ]
  ret double %80
}

define weak dso_local double @scalbn(double noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call double @ldexp(double noundef %0, i32 noundef signext %1) #6
  ret double %3
}

define weak dso_local double @nextafter(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %23, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %23, label %10

10:
  %11 = fcmp oeq double %0, %1
  br i1 %11, label %23, label %12

12:
  %13 = icmp eq i64 %4, 0
  br i1 %13, label %14, label %16

14:
  %15 = tail call double @llvm.copysign.f64(double 4.940660e-324, double %1)
  br label %23

16:
  %17 = icmp slt i64 %3, 0
  %18 = fcmp uge double %0, %1
  %19 = xor i1 %18, %17
  %20 = select i1 %19, i64 -1, i64 1
  %21 = add i64 %20, %3
  %22 = bitcast i64 %21 to double
  br label %23

23:
  %24 = phi double [ %1, %10 ], [ %22, %16 ], [ %15, %14 ], [ 0x7FF8000000000000, %6 ], [ 0x7FF8000000000000, %2 ]
  ret double %24
}

define weak dso_local double @fmod(double noundef %0, double noundef %1) local_unnamed_addr #3 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9218868437227405312
  %5 = icmp eq i64 %4, 9218868437227405312
  br i1 %5, label %122, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = add nsw i64 %8, -9218868437227405313
  %10 = icmp ult i64 %9, -9218868437227405312
  br i1 %10, label %122, label %11

11:
  %12 = and i64 %3, 9223372036854775807
  %13 = icmp samesign ult i64 %12, %8
  br i1 %13, label %122, label %14

14:
  %15 = lshr i64 %3, 52
  %16 = and i64 %15, 2047
  %17 = and i64 %3, 4503599627370495
  %18 = icmp eq i64 %16, 0
  br i1 %18, label %23, label %19

19:
  %20 = trunc nuw nsw i64 %16 to i32
  %21 = or disjoint i64 %17, 4503599627370496
  %22 = add nsw i32 %20, -1075
  br label %34

23:
  %24 = icmp eq i64 %17, 0
  br i1 %24, label %29, label %25

25:
  %26 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %17, i1 true)
  %27 = trunc nuw nsw i64 %26 to i32
  %28 = add nsw i32 %27, -11
  br label %29

29:
  %30 = phi i32 [ %28, %25 ], [ 53, %23 ]
  %31 = zext nneg i32 %30 to i64
  %32 = shl i64 %17, %31
  %33 = sub nuw nsw i32 -1074, %30
  br label %34

34:
  %35 = phi i64 [ %21, %19 ], [ %32, %29 ]
  %36 = phi i32 [ %22, %19 ], [ %33, %29 ]
  %37 = lshr i64 %7, 52
  %38 = and i64 %37, 2047
  %39 = and i64 %7, 4503599627370495
  %40 = icmp eq i64 %38, 0
  br i1 %40, label %45, label %41

41:
  %42 = trunc nuw nsw i64 %38 to i32
  %43 = or disjoint i64 %39, 4503599627370496
  %44 = add nsw i32 %42, -1075
  br label %56

45:
  %46 = icmp eq i64 %39, 0
  br i1 %46, label %51, label %47

47:
  %48 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %39, i1 true)
  %49 = trunc nuw nsw i64 %48 to i32
  %50 = add nsw i32 %49, -11
  br label %51

51:
  %52 = phi i32 [ %50, %47 ], [ 53, %45 ]
  %53 = zext nneg i32 %52 to i64
  %54 = shl i64 %39, %53
  %55 = sub nuw nsw i32 -1074, %52
  br label %56

56:
  %57 = phi i64 [ %43, %41 ], [ %54, %51 ]
  %58 = phi i32 [ %44, %41 ], [ %55, %51 ]
  %59 = icmp ult i64 %35, %57
  %60 = select i1 %59, i64 0, i64 %57
  %61 = sub nuw i64 %35, %60
  %62 = icmp eq i32 %58, %36
  br i1 %62, label %63, label %113

63:
  %64 = phi i64 [ %35, %56 ], [ %117, %113 ]
  %65 = phi i64 [ %60, %56 ], [ %119, %113 ]
  %66 = phi i64 [ %61, %56 ], [ %120, %113 ]
  %67 = icmp slt i64 %3, 0
  %68 = icmp eq i64 %64, %65
  br i1 %68, label %69, label %71

69:
  %70 = select i1 %67, double -0.000000e+00, double 0.000000e+00
  br label %122

71:
  %72 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %66, i1 true)
  %73 = trunc nuw nsw i64 %72 to i32
  %74 = shl i64 %66, %72
  %75 = sub nsw i32 %58, %73
  %76 = icmp sgt i32 %75, 960
  br i1 %76, label %77, label %79

77:
  %78 = select i1 %67, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %122

79:
  %80 = add nsw i32 %75, 1085
  %81 = icmp slt i32 %75, -1085
  br i1 %81, label %82, label %95

82:
  %83 = icmp samesign ult i32 %75, -1148
  br i1 %83, label %84, label %87

84:
  %85 = icmp ne i64 %74, 0
  %86 = zext i1 %85 to i64
  br label %95

87:
  %88 = sub nuw nsw i32 -1085, %75
  %89 = zext nneg i32 %88 to i64
  %90 = lshr i64 %74, %89
  %91 = shl i64 %90, %89
  %92 = icmp ne i64 %91, %74
  %93 = zext i1 %92 to i64
  %94 = or i64 %90, %93
  br label %95

95:
  %96 = phi i32 [ %80, %79 ], [ 0, %87 ], [ 0, %84 ]
  %97 = phi i64 [ %74, %79 ], [ %94, %87 ], [ %86, %84 ]
  %98 = trunc i64 %97 to i32
  %99 = and i32 %98, 2047
  %100 = zext nneg i32 %96 to i64
  %101 = shl nuw nsw i64 %100, 52
  %102 = lshr i64 %97, 11
  %103 = trunc i64 %102 to i32
  %104 = and i32 %103, 1
  %105 = add nuw nsw i32 %104, %99
  %106 = icmp samesign ugt i32 %105, 1024
  %107 = zext i1 %106 to i64
  %108 = and i64 %3, -9223372036854775808
  %109 = or disjoint i64 %102, %108
  %110 = add nuw nsw i64 %109, %101
  %111 = add nuw nsw i64 %110, %107
  %112 = bitcast i64 %111 to double
  br label %122

113:
  %114 = phi i64 [ %120, %113 ], [ %61, %56 ]
  %115 = phi i32 [ %116, %113 ], [ %36, %56 ]
  %116 = add i32 %115, -1
  %117 = shl i64 %114, 1
  %118 = icmp ult i64 %117, %57
  %119 = select i1 %118, i64 0, i64 %57
  %120 = sub nuw i64 %117, %119
  %121 = icmp eq i32 %58, %116
  br i1 %121, label %63, label %113

122:
  %123 = phi double [ %0, %11 ], [ 0x7FF8000000000000, %2 ], [ %112, %95 ], [ 0x7FF8000000000000, %6 ], [ %70, %69 ], [ %78, %77 ]
  ret double %123
}

define weak dso_local double @fma(double noundef %0, double noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = bitcast double %0 to i64
  %5 = and i64 %4, 9218868437227405312
  %6 = icmp eq i64 %5, 9218868437227405312
  br i1 %6, label %17, label %7

7:
  %8 = bitcast double %1 to i64
  %9 = and i64 %8, 9218868437227405312
  %10 = icmp eq i64 %9, 9218868437227405312
  %11 = and i64 %4, 9223372036854775807
  %12 = icmp eq i64 %11, 0
  %13 = or i1 %12, %10
  %14 = and i64 %8, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  %16 = or i1 %15, %13
  br i1 %16, label %17, label %20

17:
  %18 = fmul double %0, %1
  %19 = fadd double %18, %2
  br label %110

20:
  %21 = bitcast double %2 to i64
  %22 = and i64 %21, 9218868437227405312
  %23 = icmp eq i64 %22, 9218868437227405312
  br i1 %23, label %110, label %24

24:
  %25 = and i64 %21, 9223372036854775807
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %29

27:
  %28 = fmul double %0, %1
  br label %110

29:
  %30 = tail call fastcc [2 x i64] @unpack_df(double noundef %0) #6
  %31 = extractvalue [2 x i64] %30, 0
  %32 = extractvalue [2 x i64] %30, 1
  %33 = tail call fastcc [2 x i64] @unpack_df(double noundef %1) #6
  %34 = extractvalue [2 x i64] %33, 0
  %35 = extractvalue [2 x i64] %33, 1
  %36 = tail call fastcc [2 x i64] @unpack_df(double noundef %2) #6
  %37 = extractvalue [2 x i64] %36, 0
  %38 = extractvalue [2 x i64] %36, 1
  %39 = zext i64 %31 to i128
  %40 = zext i64 %34 to i128
  %41 = shl nuw nsw i128 %39, 4
  %42 = mul i128 %41, %40
  %43 = zext i64 %37 to i128
  %44 = shl nuw nsw i128 %43, 57
  %45 = trunc i64 %32 to i32
  %46 = trunc i64 %35 to i32
  %47 = add i32 %45, -4
  %48 = add i32 %47, %46
  %49 = trunc i64 %38 to i32
  %50 = add nsw i32 %49, -57
  %51 = tail call i32 @llvm.smax.i32(i32 %48, i32 %50)
  %52 = sub nsw i32 %51, %48
  %53 = icmp ugt i32 %52, 127
  br i1 %53, label %54, label %57

54:
  %55 = icmp ne i128 %42, 0
  %56 = zext i1 %55 to i128
  br label %64

57:
  %58 = zext nneg i32 %52 to i128
  %59 = lshr i128 %42, %58
  %60 = shl i128 %59, %58
  %61 = icmp ne i128 %60, %42
  %62 = zext i1 %61 to i128
  %63 = or i128 %59, %62
  br label %64

64:
  %65 = phi i128 [ %56, %54 ], [ %63, %57 ]
  %66 = sub nsw i32 %51, %50
  %67 = icmp ugt i32 %66, 127
  br i1 %67, label %68, label %71

68:
  %69 = icmp ne i64 %37, 0
  %70 = zext i1 %69 to i128
  br label %78

71:
  %72 = zext nneg i32 %66 to i128
  %73 = lshr i128 %44, %72
  %74 = shl i128 %73, %72
  %75 = icmp ne i128 %74, %44
  %76 = zext i1 %75 to i128
  %77 = or i128 %73, %76
  br label %78

78:
  %79 = phi i128 [ %70, %68 ], [ %77, %71 ]
  %80 = xor i64 %8, %4
  %81 = icmp slt i64 %80, 0
  %82 = add i128 %79, %65
  %83 = xor i64 %80, %21
  %84 = icmp slt i64 %83, 0
  br i1 %84, label %85, label %94

85:
  %86 = icmp ugt i128 %65, %79
  %87 = sub nuw i128 %65, %79
  %88 = sub nuw nsw i128 %79, %65
  %89 = select i1 %86, i128 %87, i128 %88
  %90 = icmp ne i128 %89, 0
  %91 = xor i1 %81, %86
  %92 = xor i1 %91, true
  %93 = and i1 %90, %92
  br label %94

94:
  %95 = phi i128 [ %89, %85 ], [ %82, %78 ]
  %96 = phi i1 [ %93, %85 ], [ %81, %78 ]
  %97 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %95, i1 false)
  %98 = trunc nuw nsw i128 %97 to i32
  %99 = sub nsw i32 64, %98
  %100 = tail call i32 @llvm.smax.i32(i32 %99, i32 0)
  %101 = zext nneg i32 %100 to i128
  %102 = lshr i128 %95, %101
  %103 = shl i128 %102, %101
  %104 = icmp ne i128 %103, %95
  %105 = zext i1 %104 to i128
  %106 = or i128 %102, %105
  %107 = trunc i128 %106 to i64
  %108 = add nsw i32 %100, %51
  %109 = tail call fastcc double @pack_df(i1 noundef zeroext %96, i64 noundef %107, i32 noundef signext %108) #6
  br label %110

110:
  %111 = phi double [ %19, %17 ], [ %28, %27 ], [ %109, %94 ], [ %2, %20 ]
  ret double %111
}

declare i128 @llvm.ctlz.i128(i128, i1 immarg) #4

define weak dso_local noundef fp128 @fabsl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = and i128 %2, 170141183460469231731687303715884105727
  %4 = bitcast i128 %3 to fp128
  ret fp128 %4
}

define weak dso_local noundef fp128 @copysignl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = bitcast i128 %4 to fp128
  %6 = tail call fp128 @llvm.copysign.f128(fp128 %5, fp128 %1)
  ret fp128 %6
}

define weak dso_local noundef fp128 @fdiml(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = fcmp ugt fp128 %0, %1
  %4 = fsub fp128 %0, %1
  %5 = select i1 %3, fp128 %4, fp128 0xL00000000000000000000000000000000
  ret fp128 %5
}

define weak dso_local noundef fp128 @fminl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %14, label %6

6:
  %7 = fcmp olt fp128 %0, %1
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq fp128 %0, %1
  %10 = bitcast fp128 %0 to i128
  %11 = icmp slt i128 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %13, label %14

13:
  br label %14

14:
  %15 = phi fp128 [ %0, %2 ], [ %0, %13 ], [ %1, %8 ]
  ret fp128 %15
}

define weak dso_local noundef fp128 @fmaxl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %13, label %6

6:
  %7 = fcmp olt fp128 %1, %0
  br i1 %7, label %12, label %8

8:
  %9 = fcmp oeq fp128 %1, %0
  %10 = icmp slt i128 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %12, label %13

12:
  br label %13

13:
  %14 = phi fp128 [ %0, %2 ], [ %0, %12 ], [ %1, %8 ]
  ret fp128 %14
}

define weak dso_local noundef fp128 @fminimum_numl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %14, label %6

6:
  %7 = fcmp olt fp128 %0, %1
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq fp128 %0, %1
  %10 = bitcast fp128 %0 to i128
  %11 = icmp slt i128 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %13, label %14

13:
  br label %14

14:
  %15 = phi fp128 [ %0, %2 ], [ %0, %13 ], [ %1, %8 ]
  ret fp128 %15
}

define weak dso_local noundef fp128 @fmaximum_numl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %13, label %6

6:
  %7 = fcmp olt fp128 %1, %0
  br i1 %7, label %12, label %8

8:
  %9 = fcmp oeq fp128 %1, %0
  %10 = icmp slt i128 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %12, label %13

12:
  br label %13

13:
  %14 = phi fp128 [ %0, %2 ], [ %0, %12 ], [ %1, %8 ]
  ret fp128 %14
}

define weak dso_local noundef fp128 @fminimuml(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %10, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ugt i128 %8, 170135991163610696904058773219554885632
  br i1 %9, label %10, label %12

10:
  %11 = fadd fp128 %0, %1
  br label %19

12:
  %13 = fcmp olt fp128 %0, %1
  br i1 %13, label %18, label %14

14:
  %15 = fcmp oeq fp128 %0, %1
  %16 = icmp slt i128 %3, 0
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %19

18:
  br label %19

19:
  %20 = phi fp128 [ %11, %10 ], [ %1, %14 ], [ %0, %18 ]
  ret fp128 %20
}

define weak dso_local noundef fp128 @fmaximuml(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %10, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ugt i128 %8, 170135991163610696904058773219554885632
  br i1 %9, label %10, label %12

10:
  %11 = fadd fp128 %0, %1
  br label %19

12:
  %13 = fcmp olt fp128 %1, %0
  br i1 %13, label %18, label %14

14:
  %15 = fcmp oeq fp128 %1, %0
  %16 = icmp slt i128 %7, 0
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %19

18:
  br label %19

19:
  %20 = phi fp128 [ %11, %10 ], [ %1, %14 ], [ %0, %18 ]
  ret fp128 %20
}

define weak dso_local fp128 @truncl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = icmp eq i128 %4, 0
  br i1 %5, label %20, label %6

6:
  %7 = trunc nuw nsw i128 %4 to i32
  %8 = sub nuw nsw i32 16495, %7
  %9 = icmp samesign ugt i32 %7, 16494
  br i1 %9, label %42, label %10

10:
  %11 = icmp samesign ult i32 %7, 16368
  br i1 %11, label %20, label %12

12:
  %13 = shl i128 %2, 2
  %14 = and i128 %13, 20769187434139310514121985316880380
  %15 = or disjoint i128 %14, 20769187434139310514121985316880384
  %16 = zext nneg i32 %8 to i128
  %17 = lshr i128 %15, %16
  %18 = lshr i128 %17, 2
  %19 = icmp eq i128 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %42

22:
  %23 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %18, i1 true)
  %24 = trunc nuw nsw i128 %23 to i32
  %25 = shl i128 %18, %23
  %26 = sub nuw nsw i32 16509, %24
  %27 = trunc i128 %25 to i32
  %28 = and i32 %27, 32766
  %29 = zext nneg i32 %26 to i128
  %30 = shl nuw nsw i128 %29, 112
  %31 = lshr i128 %25, 15
  %32 = trunc i128 %31 to i32
  %33 = and i32 %32, 1
  %34 = or disjoint i32 %33, %28
  %35 = icmp samesign ugt i32 %34, 16384
  %36 = zext i1 %35 to i128
  %37 = and i128 %2, -170141183460469231731687303715884105728
  %38 = or disjoint i128 %31, %37
  %39 = add nuw nsw i128 %38, %30
  %40 = add nuw nsw i128 %39, %36
  %41 = bitcast i128 %40 to fp128
  br label %42

42:
  %43 = phi fp128 [ %0, %6 ], [ %21, %20 ], [ %41, %22 ]
  ret fp128 %43
}

define internal fastcc fp128 @to_integer_tf(fp128 noundef %0, i32 noundef signext range(i32 0, 4) %1) unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = lshr i128 %3, 112
  %5 = and i128 %4, 32767
  %6 = and i128 %3, 5192296858534827628530496329220095
  %7 = icmp eq i128 %5, 0
  br i1 %7, label %8, label %20

8:
  %9 = icmp eq i128 %6, 0
  br i1 %9, label %14, label %10

10:
  %11 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %6, i1 true)
  %12 = trunc nuw nsw i128 %11 to i32
  %13 = add nsw i32 %12, -15
  br label %14

14:
  %15 = phi i32 [ %13, %10 ], [ 113, %8 ]
  %16 = zext nneg i32 %15 to i128
  %17 = lshr i128 85070591730234615865843651857942052863, %16
  %18 = and i128 %6, %17
  %19 = icmp ne i128 %18, 0
  br label %26

20:
  %21 = trunc nuw nsw i128 %5 to i32
  %22 = sub nuw nsw i32 16495, %21
  %23 = icmp samesign ugt i32 %21, 16494
  br i1 %23, label %76, label %24

24:
  %25 = icmp samesign ult i32 %21, 16368
  br i1 %25, label %26, label %29

26:
  %27 = phi i1 [ %19, %14 ], [ true, %24 ]
  %28 = zext i1 %27 to i128
  br label %38

29:
  %30 = shl nuw nsw i128 %6, 2
  %31 = or disjoint i128 %30, 20769187434139310514121985316880384
  %32 = zext nneg i32 %22 to i128
  %33 = lshr i128 %31, %32
  %34 = shl i128 %33, %32
  %35 = icmp ne i128 %34, %31
  %36 = zext i1 %35 to i128
  %37 = or i128 %33, %36
  br label %38

38:
  %39 = phi i128 [ %28, %26 ], [ %37, %29 ]
  switch i32 %1, label %40 [
    i32 1, label %48
    i32 2, label %47
  ]

40:
  %41 = trunc i128 %39 to i32
  %42 = lshr i32 %41, 2
  %43 = and i32 %42, 1
  %44 = icmp eq i32 %1, 0
  %45 = add nuw nsw i32 %43, 1
  %46 = select i1 %44, i32 0, i32 %45
  br label %48

47:
  br label %48

48:
  %49 = phi i32 [ 3, %38 ], [ %46, %40 ], [ 2, %47 ]
  %50 = zext nneg i32 %49 to i128
  %51 = add nuw nsw i128 %39, %50
  %52 = lshr i128 %51, 2
  %53 = icmp eq i128 %52, 0
  br i1 %53, label %54, label %56

54:
  %55 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %76

56:
  %57 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %52, i1 true)
  %58 = trunc nuw nsw i128 %57 to i32
  %59 = shl i128 %52, %57
  %60 = sub nuw nsw i32 16509, %58
  %61 = trunc i128 %59 to i32
  %62 = and i32 %61, 32766
  %63 = zext nneg i32 %60 to i128
  %64 = shl nuw nsw i128 %63, 112
  %65 = lshr i128 %59, 15
  %66 = trunc i128 %65 to i32
  %67 = and i32 %66, 1
  %68 = or disjoint i32 %67, %62
  %69 = icmp samesign ugt i32 %68, 16384
  %70 = zext i1 %69 to i128
  %71 = and i128 %3, -170141183460469231731687303715884105728
  %72 = or disjoint i128 %65, %71
  %73 = add nuw nsw i128 %72, %64
  %74 = add nuw nsw i128 %73, %70
  %75 = bitcast i128 %74 to fp128
  br label %76

76:
  %77 = phi fp128 [ %0, %20 ], [ %55, %54 ], [ %75, %56 ]
  ret fp128 %77
}

define weak dso_local fp128 @floorl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 127
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = tail call fastcc fp128 @to_integer_tf(fp128 noundef %0, i32 noundef signext %4) #6
  ret fp128 %5
}

define weak dso_local fp128 @ceill(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = icmp sgt i128 %2, -1
  %4 = zext i1 %3 to i32
  %5 = tail call fastcc fp128 @to_integer_tf(fp128 noundef %0, i32 noundef signext %4) #6
  ret fp128 %5
}

define weak dso_local fp128 @roundl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = icmp eq i128 %4, 0
  br i1 %5, label %21, label %6

6:
  %7 = trunc nuw nsw i128 %4 to i32
  %8 = sub nuw nsw i32 16495, %7
  %9 = icmp samesign ugt i32 %7, 16494
  br i1 %9, label %43, label %10

10:
  %11 = icmp samesign ult i32 %7, 16368
  br i1 %11, label %21, label %12

12:
  %13 = shl i128 %2, 2
  %14 = and i128 %13, 20769187434139310514121985316880380
  %15 = or disjoint i128 %14, 20769187434139310514121985316880384
  %16 = zext nneg i32 %8 to i128
  %17 = lshr i128 %15, %16
  %18 = add nuw nsw i128 %17, 2
  %19 = lshr i128 %18, 2
  %20 = icmp eq i128 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %43

23:
  %24 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %19, i1 true)
  %25 = trunc nuw nsw i128 %24 to i32
  %26 = shl i128 %19, %24
  %27 = sub nuw nsw i32 16509, %25
  %28 = trunc i128 %26 to i32
  %29 = and i32 %28, 32766
  %30 = zext nneg i32 %27 to i128
  %31 = shl nuw nsw i128 %30, 112
  %32 = lshr i128 %26, 15
  %33 = trunc i128 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 16384
  %37 = zext i1 %36 to i128
  %38 = and i128 %2, -170141183460469231731687303715884105728
  %39 = or disjoint i128 %32, %38
  %40 = add nuw nsw i128 %39, %31
  %41 = add nuw nsw i128 %40, %37
  %42 = bitcast i128 %41 to fp128
  br label %43

43:
  %44 = phi fp128 [ %0, %6 ], [ %22, %21 ], [ %42, %23 ]
  ret fp128 %44
}

define weak dso_local fp128 @roundevenl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i128 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %11 = trunc nuw nsw i128 %10 to i32
  %12 = add nsw i32 %11, -15
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 113, %7 ]
  %15 = zext nneg i32 %14 to i128
  %16 = lshr i128 85070591730234615865843651857942052863, %15
  %17 = and i128 %16, %5
  %18 = icmp ne i128 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i128 %4 to i32
  %21 = sub nuw nsw i32 16495, %20
  %22 = icmp samesign ugt i32 %20, 16494
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 16368
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i128
  br label %37

28:
  %29 = shl nuw nsw i128 %5, 2
  %30 = or disjoint i128 %29, 20769187434139310514121985316880384
  %31 = zext nneg i32 %21 to i128
  %32 = lshr i128 %30, %31
  %33 = shl i128 %32, %31
  %34 = icmp ne i128 %33, %30
  %35 = zext i1 %34 to i128
  %36 = or i128 %32, %35
  br label %37

37:
  %38 = phi i128 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i128 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i128
  %44 = add nuw nsw i128 %38, %43
  %45 = lshr i128 %44, 2
  %46 = icmp eq i128 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %69

49:
  %50 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %45, i1 true)
  %51 = trunc nuw nsw i128 %50 to i32
  %52 = shl i128 %45, %50
  %53 = sub nuw nsw i32 16509, %51
  %54 = trunc i128 %52 to i32
  %55 = and i32 %54, 32766
  %56 = zext nneg i32 %53 to i128
  %57 = shl nuw nsw i128 %56, 112
  %58 = lshr i128 %52, 15
  %59 = trunc i128 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 16384
  %63 = zext i1 %62 to i128
  %64 = and i128 %2, -170141183460469231731687303715884105728
  %65 = or disjoint i128 %58, %64
  %66 = add nuw nsw i128 %65, %57
  %67 = add nuw nsw i128 %66, %63
  %68 = bitcast i128 %67 to fp128
  br label %69

69:
  %70 = phi fp128 [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  ret fp128 %70
}

define weak dso_local fp128 @rintl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i128 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %11 = trunc nuw nsw i128 %10 to i32
  %12 = add nsw i32 %11, -15
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 113, %7 ]
  %15 = zext nneg i32 %14 to i128
  %16 = lshr i128 85070591730234615865843651857942052863, %15
  %17 = and i128 %16, %5
  %18 = icmp ne i128 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i128 %4 to i32
  %21 = sub nuw nsw i32 16495, %20
  %22 = icmp samesign ugt i32 %20, 16494
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 16368
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i128
  br label %37

28:
  %29 = shl nuw nsw i128 %5, 2
  %30 = or disjoint i128 %29, 20769187434139310514121985316880384
  %31 = zext nneg i32 %21 to i128
  %32 = lshr i128 %30, %31
  %33 = shl i128 %32, %31
  %34 = icmp ne i128 %33, %30
  %35 = zext i1 %34 to i128
  %36 = or i128 %32, %35
  br label %37

37:
  %38 = phi i128 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i128 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i128
  %44 = add nuw nsw i128 %38, %43
  %45 = lshr i128 %44, 2
  %46 = icmp eq i128 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %69

49:
  %50 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %45, i1 true)
  %51 = trunc nuw nsw i128 %50 to i32
  %52 = shl i128 %45, %50
  %53 = sub nuw nsw i32 16509, %51
  %54 = trunc i128 %52 to i32
  %55 = and i32 %54, 32766
  %56 = zext nneg i32 %53 to i128
  %57 = shl nuw nsw i128 %56, 112
  %58 = lshr i128 %52, 15
  %59 = trunc i128 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 16384
  %63 = zext i1 %62 to i128
  %64 = and i128 %2, -170141183460469231731687303715884105728
  %65 = or disjoint i128 %58, %64
  %66 = add nuw nsw i128 %65, %57
  %67 = add nuw nsw i128 %66, %63
  %68 = bitcast i128 %67 to fp128
  br label %69

69:
  %70 = phi fp128 [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  ret fp128 %70
}

define weak dso_local fp128 @nearbyintl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i128 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %11 = trunc nuw nsw i128 %10 to i32
  %12 = add nsw i32 %11, -15
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 113, %7 ]
  %15 = zext nneg i32 %14 to i128
  %16 = lshr i128 85070591730234615865843651857942052863, %15
  %17 = and i128 %16, %5
  %18 = icmp ne i128 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i128 %4 to i32
  %21 = sub nuw nsw i32 16495, %20
  %22 = icmp samesign ugt i32 %20, 16494
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 16368
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i128
  br label %37

28:
  %29 = shl nuw nsw i128 %5, 2
  %30 = or disjoint i128 %29, 20769187434139310514121985316880384
  %31 = zext nneg i32 %21 to i128
  %32 = lshr i128 %30, %31
  %33 = shl i128 %32, %31
  %34 = icmp ne i128 %33, %30
  %35 = zext i1 %34 to i128
  %36 = or i128 %32, %35
  br label %37

37:
  %38 = phi i128 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i128 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i128
  %44 = add nuw nsw i128 %38, %43
  %45 = lshr i128 %44, 2
  %46 = icmp eq i128 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %69

49:
  %50 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %45, i1 true)
  %51 = trunc nuw nsw i128 %50 to i32
  %52 = shl i128 %45, %50
  %53 = sub nuw nsw i32 16509, %51
  %54 = trunc i128 %52 to i32
  %55 = and i32 %54, 32766
  %56 = zext nneg i32 %53 to i128
  %57 = shl nuw nsw i128 %56, 112
  %58 = lshr i128 %52, 15
  %59 = trunc i128 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 16384
  %63 = zext i1 %62 to i128
  %64 = and i128 %2, -170141183460469231731687303715884105728
  %65 = or disjoint i128 %58, %64
  %66 = add nuw nsw i128 %65, %57
  %67 = add nuw nsw i128 %66, %63
  %68 = bitcast i128 %67 to fp128
  br label %69

69:
  %70 = phi fp128 [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  ret fp128 %70
}

define weak dso_local i64 @lroundl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = icmp eq i128 %4, 0
  br i1 %5, label %21, label %6

6:
  %7 = trunc nuw nsw i128 %4 to i32
  %8 = sub nuw nsw i32 16495, %7
  %9 = icmp samesign ugt i32 %7, 16494
  br i1 %9, label %43, label %10

10:
  %11 = icmp samesign ult i32 %7, 16368
  br i1 %11, label %21, label %12

12:
  %13 = shl i128 %2, 2
  %14 = and i128 %13, 20769187434139310514121985316880380
  %15 = or disjoint i128 %14, 20769187434139310514121985316880384
  %16 = zext nneg i32 %8 to i128
  %17 = lshr i128 %15, %16
  %18 = add nuw nsw i128 %17, 2
  %19 = lshr i128 %18, 2
  %20 = icmp eq i128 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %43

23:
  %24 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %19, i1 true)
  %25 = trunc nuw nsw i128 %24 to i32
  %26 = shl i128 %19, %24
  %27 = sub nuw nsw i32 16509, %25
  %28 = trunc i128 %26 to i32
  %29 = and i32 %28, 32766
  %30 = zext nneg i32 %27 to i128
  %31 = shl nuw nsw i128 %30, 112
  %32 = lshr i128 %26, 15
  %33 = trunc i128 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 16384
  %37 = zext i1 %36 to i128
  %38 = and i128 %2, -170141183460469231731687303715884105728
  %39 = or disjoint i128 %32, %38
  %40 = add nuw nsw i128 %39, %31
  %41 = add nuw nsw i128 %40, %37
  %42 = bitcast i128 %41 to fp128
  br label %43

43:
  %44 = phi fp128 [ %0, %6 ], [ %22, %21 ], [ %42, %23 ]
  %45 = fptosi fp128 %44 to i64
  ret i64 %45
}

define weak dso_local i64 @lrintl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i128 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %11 = trunc nuw nsw i128 %10 to i32
  %12 = add nsw i32 %11, -15
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 113, %7 ]
  %15 = zext nneg i32 %14 to i128
  %16 = lshr i128 85070591730234615865843651857942052863, %15
  %17 = and i128 %16, %5
  %18 = icmp ne i128 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i128 %4 to i32
  %21 = sub nuw nsw i32 16495, %20
  %22 = icmp samesign ugt i32 %20, 16494
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 16368
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i128
  br label %37

28:
  %29 = shl nuw nsw i128 %5, 2
  %30 = or disjoint i128 %29, 20769187434139310514121985316880384
  %31 = zext nneg i32 %21 to i128
  %32 = lshr i128 %30, %31
  %33 = shl i128 %32, %31
  %34 = icmp ne i128 %33, %30
  %35 = zext i1 %34 to i128
  %36 = or i128 %32, %35
  br label %37

37:
  %38 = phi i128 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i128 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i128
  %44 = add nuw nsw i128 %38, %43
  %45 = lshr i128 %44, 2
  %46 = icmp eq i128 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %69

49:
  %50 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %45, i1 true)
  %51 = trunc nuw nsw i128 %50 to i32
  %52 = shl i128 %45, %50
  %53 = sub nuw nsw i32 16509, %51
  %54 = trunc i128 %52 to i32
  %55 = and i32 %54, 32766
  %56 = zext nneg i32 %53 to i128
  %57 = shl nuw nsw i128 %56, 112
  %58 = lshr i128 %52, 15
  %59 = trunc i128 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 16384
  %63 = zext i1 %62 to i128
  %64 = and i128 %2, -170141183460469231731687303715884105728
  %65 = or disjoint i128 %58, %64
  %66 = add nuw nsw i128 %65, %57
  %67 = add nuw nsw i128 %66, %63
  %68 = bitcast i128 %67 to fp128
  br label %69

69:
  %70 = phi fp128 [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  %71 = fptosi fp128 %70 to i64
  ret i64 %71
}

define weak dso_local i64 @llroundl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = icmp eq i128 %4, 0
  br i1 %5, label %21, label %6

6:
  %7 = trunc nuw nsw i128 %4 to i32
  %8 = sub nuw nsw i32 16495, %7
  %9 = icmp samesign ugt i32 %7, 16494
  br i1 %9, label %43, label %10

10:
  %11 = icmp samesign ult i32 %7, 16368
  br i1 %11, label %21, label %12

12:
  %13 = shl i128 %2, 2
  %14 = and i128 %13, 20769187434139310514121985316880380
  %15 = or disjoint i128 %14, 20769187434139310514121985316880384
  %16 = zext nneg i32 %8 to i128
  %17 = lshr i128 %15, %16
  %18 = add nuw nsw i128 %17, 2
  %19 = lshr i128 %18, 2
  %20 = icmp eq i128 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %43

23:
  %24 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %19, i1 true)
  %25 = trunc nuw nsw i128 %24 to i32
  %26 = shl i128 %19, %24
  %27 = sub nuw nsw i32 16509, %25
  %28 = trunc i128 %26 to i32
  %29 = and i32 %28, 32766
  %30 = zext nneg i32 %27 to i128
  %31 = shl nuw nsw i128 %30, 112
  %32 = lshr i128 %26, 15
  %33 = trunc i128 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 16384
  %37 = zext i1 %36 to i128
  %38 = and i128 %2, -170141183460469231731687303715884105728
  %39 = or disjoint i128 %32, %38
  %40 = add nuw nsw i128 %39, %31
  %41 = add nuw nsw i128 %40, %37
  %42 = bitcast i128 %41 to fp128
  br label %43

43:
  %44 = phi fp128 [ %0, %6 ], [ %22, %21 ], [ %42, %23 ]
  %45 = fptosi fp128 %44 to i64
  ret i64 %45
}

define weak dso_local i64 @llrintl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = and i128 %3, 32767
  %5 = and i128 %2, 5192296858534827628530496329220095
  %6 = icmp eq i128 %4, 0
  br i1 %6, label %7, label %19

7:
  %8 = icmp eq i128 %5, 0
  br i1 %8, label %13, label %9

9:
  %10 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %5, i1 true)
  %11 = trunc nuw nsw i128 %10 to i32
  %12 = add nsw i32 %11, -15
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 113, %7 ]
  %15 = zext nneg i32 %14 to i128
  %16 = lshr i128 85070591730234615865843651857942052863, %15
  %17 = and i128 %16, %5
  %18 = icmp ne i128 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i128 %4 to i32
  %21 = sub nuw nsw i32 16495, %20
  %22 = icmp samesign ugt i32 %20, 16494
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 16368
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i128
  br label %37

28:
  %29 = shl nuw nsw i128 %5, 2
  %30 = or disjoint i128 %29, 20769187434139310514121985316880384
  %31 = zext nneg i32 %21 to i128
  %32 = lshr i128 %30, %31
  %33 = shl i128 %32, %31
  %34 = icmp ne i128 %33, %30
  %35 = zext i1 %34 to i128
  %36 = or i128 %32, %35
  br label %37

37:
  %38 = phi i128 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i128 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i128
  %44 = add nuw nsw i128 %38, %43
  %45 = lshr i128 %44, 2
  %46 = icmp eq i128 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %69

49:
  %50 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %45, i1 true)
  %51 = trunc nuw nsw i128 %50 to i32
  %52 = shl i128 %45, %50
  %53 = sub nuw nsw i32 16509, %51
  %54 = trunc i128 %52 to i32
  %55 = and i32 %54, 32766
  %56 = zext nneg i32 %53 to i128
  %57 = shl nuw nsw i128 %56, 112
  %58 = lshr i128 %52, 15
  %59 = trunc i128 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 16384
  %63 = zext i1 %62 to i128
  %64 = and i128 %2, -170141183460469231731687303715884105728
  %65 = or disjoint i128 %58, %64
  %66 = add nuw nsw i128 %65, %57
  %67 = add nuw nsw i128 %66, %63
  %68 = bitcast i128 %67 to fp128
  br label %69

69:
  %70 = phi fp128 [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  %71 = fptosi fp128 %70 to i64
  ret i64 %71
}

define weak dso_local noundef fp128 @modfl(fp128 noundef %0, ptr noundef writeonly captures(none) initializes((0, 16)) %1) local_unnamed_addr #1 {
  %3 = bitcast fp128 %0 to i128
  %4 = lshr i128 %3, 112
  %5 = and i128 %4, 32767
  %6 = icmp eq i128 %5, 0
  br i1 %6, label %21, label %7

7:
  %8 = trunc nuw nsw i128 %5 to i32
  %9 = sub nuw nsw i32 16495, %8
  %10 = icmp samesign ugt i32 %8, 16494
  br i1 %10, label %43, label %11

11:
  %12 = icmp samesign ult i32 %8, 16368
  br i1 %12, label %21, label %13

13:
  %14 = shl i128 %3, 2
  %15 = and i128 %14, 20769187434139310514121985316880380
  %16 = or disjoint i128 %15, 20769187434139310514121985316880384
  %17 = zext nneg i32 %9 to i128
  %18 = lshr i128 %16, %17
  %19 = lshr i128 %18, 2
  %20 = icmp eq i128 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %0)
  br label %43

23:
  %24 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %19, i1 true)
  %25 = trunc nuw nsw i128 %24 to i32
  %26 = shl i128 %19, %24
  %27 = sub nuw nsw i32 16509, %25
  %28 = trunc i128 %26 to i32
  %29 = and i32 %28, 32766
  %30 = zext nneg i32 %27 to i128
  %31 = shl nuw nsw i128 %30, 112
  %32 = lshr i128 %26, 15
  %33 = trunc i128 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 16384
  %37 = zext i1 %36 to i128
  %38 = and i128 %3, -170141183460469231731687303715884105728
  %39 = or disjoint i128 %32, %38
  %40 = add nuw nsw i128 %39, %31
  %41 = add nuw nsw i128 %40, %37
  %42 = bitcast i128 %41 to fp128
  br label %43

43:
  %44 = phi fp128 [ %0, %7 ], [ %22, %21 ], [ %42, %23 ]
  store fp128 %44, ptr %1, align 16
  %45 = and i128 %3, 170141183460469231731687303715884105727
  %46 = icmp eq i128 %45, 170135991163610696904058773219554885632
  %47 = fsub fp128 %0, %44
  %48 = bitcast fp128 %47 to i128
  %49 = and i128 %48, 170141183460469231731687303715884105727
  %50 = select i1 %46, i128 0, i128 %49
  %51 = bitcast i128 %50 to fp128
  %52 = tail call noundef fp128 @llvm.copysign.f128(fp128 %51, fp128 %0)
  ret fp128 %52
}

define weak dso_local fp128 @frexpl(fp128 noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #1 {
  store i32 0, ptr %1, align 4
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp ne i128 %4, 0
  %6 = and i128 %3, 170135991163610696904058773219554885632
  %7 = icmp ne i128 %6, 170135991163610696904058773219554885632
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %56

9:
  %10 = lshr i128 %3, 112
  %11 = and i128 %10, 32767
  %12 = and i128 %3, 5192296858534827628530496329220095
  %13 = icmp eq i128 %11, 0
  br i1 %13, label %19, label %14

14:
  %15 = trunc nuw nsw i128 %11 to i32
  %16 = or disjoint i128 %12, 5192296858534827628530496329220096
  %17 = add nsw i32 %15, -16382
  store i32 %17, ptr %1, align 4
  %18 = icmp slt i128 %3, 0
  br label %34

19:
  %20 = icmp eq i128 %12, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %12, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = add nsw i32 %23, -15
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 113, %19 ]
  %27 = zext nneg i32 %26 to i128
  %28 = shl i128 %12, %27
  %29 = sub nuw nsw i32 -16381, %26
  store i32 %29, ptr %1, align 4
  %30 = icmp slt i128 %3, 0
  %31 = icmp eq i128 %28, 0
  br i1 %31, label %32, label %34

32:
  %33 = select i1 %30, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %56

34:
  %35 = phi i1 [ %18, %14 ], [ %30, %25 ]
  %36 = phi i128 [ %16, %14 ], [ %28, %25 ]
  %37 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %36, i1 true)
  %38 = trunc nuw nsw i128 %37 to i32
  %39 = shl i128 %36, %37
  %40 = sub nuw nsw i32 16396, %38
  %41 = trunc i128 %39 to i32
  %42 = and i32 %41, 32767
  %43 = zext nneg i32 %40 to i128
  %44 = shl nuw nsw i128 %43, 112
  %45 = lshr i128 %39, 15
  %46 = trunc i128 %45 to i32
  %47 = and i32 %46, 1
  %48 = add nuw nsw i32 %47, %42
  %49 = icmp samesign ugt i32 %48, 16384
  %50 = zext i1 %49 to i128
  %51 = select i1 %35, i128 -170141183460469231731687303715884105728, i128 0
  %52 = or disjoint i128 %45, %51
  %53 = add nuw nsw i128 %52, %44
  %54 = add nuw nsw i128 %53, %50
  %55 = bitcast i128 %54 to fp128
  br label %56

56:
  %57 = phi fp128 [ %0, %2 ], [ %55, %34 ], [ %33, %32 ]
  ret fp128 %57
}

define internal fastcc fp128 @pack_tf(i1 noundef zeroext %0, i128 noundef zeroext %1, i32 noundef signext %2) unnamed_addr #0 {
  %4 = icmp eq i128 %1, 0
  br i1 %4, label %5, label %7

5:
  %6 = select i1 %0, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %49

7:
  %8 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %1, i1 true)
  %9 = trunc nuw nsw i128 %8 to i32
  %10 = shl i128 %1, %8
  %11 = sub nsw i32 %2, %9
  %12 = icmp sgt i32 %11, 16256
  br i1 %12, label %13, label %15

13:
  %14 = select i1 %0, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %49

15:
  %16 = add nsw i32 %11, 16509
  %17 = icmp slt i32 %11, -16509
  br i1 %17, label %18, label %31

18:
  %19 = icmp samesign ult i32 %11, -16636
  br i1 %19, label %20, label %23

20:
  %21 = icmp ne i128 %10, 0
  %22 = zext i1 %21 to i128
  br label %31

23:
  %24 = sub nuw nsw i32 -16509, %11
  %25 = zext nneg i32 %24 to i128
  %26 = lshr i128 %10, %25
  %27 = shl i128 %26, %25
  %28 = icmp ne i128 %27, %10
  %29 = zext i1 %28 to i128
  %30 = or i128 %26, %29
  br label %31

31:
  %32 = phi i32 [ %16, %15 ], [ 0, %23 ], [ 0, %20 ]
  %33 = phi i128 [ %10, %15 ], [ %30, %23 ], [ %22, %20 ]
  %34 = trunc i128 %33 to i32
  %35 = and i32 %34, 32767
  %36 = zext nneg i32 %32 to i128
  %37 = shl nuw nsw i128 %36, 112
  %38 = lshr i128 %33, 15
  %39 = trunc i128 %38 to i32
  %40 = and i32 %39, 1
  %41 = add nuw nsw i32 %40, %35
  %42 = icmp samesign ugt i32 %41, 16384
  %43 = zext i1 %42 to i128
  %44 = select i1 %0, i128 -170141183460469231731687303715884105728, i128 0
  %45 = or disjoint i128 %38, %44
  %46 = add nuw nsw i128 %45, %37
  %47 = add nuw nsw i128 %46, %43
  %48 = bitcast i128 %47 to fp128
  br label %49

49:
  %50 = phi fp128 [ %6, %5 ], [ %14, %13 ], [ %48, %31 ]
  ret fp128 %50
}

define weak dso_local fp128 @ldexpl(fp128 noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170135991163610696904058773219554885632
  %5 = icmp eq i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %79, label %6

6:
  %7 = lshr i128 %3, 112
  %8 = and i128 %7, 32767
  %9 = and i128 %3, 5192296858534827628530496329220095
  %10 = icmp eq i128 %8, 0
  br i1 %10, label %16, label %11

11:
  %12 = trunc nuw nsw i128 %8 to i32
  %13 = or disjoint i128 %9, 5192296858534827628530496329220096
  %14 = add nsw i32 %12, -16495
  %15 = icmp slt i128 %3, 0
  br label %31

16:
  %17 = icmp eq i128 %9, 0
  br i1 %17, label %22, label %18

18:
  %19 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %9, i1 true)
  %20 = trunc nuw nsw i128 %19 to i32
  %21 = add nsw i32 %20, -15
  br label %22

22:
  %23 = phi i32 [ %21, %18 ], [ 113, %16 ]
  %24 = zext nneg i32 %23 to i128
  %25 = shl i128 %9, %24
  %26 = sub nuw nsw i32 -16494, %23
  %27 = icmp slt i128 %3, 0
  %28 = icmp eq i128 %25, 0
  br i1 %28, label %29, label %31

29:
  %30 = select i1 %27, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %79

31:
  %32 = phi i1 [ %15, %11 ], [ %27, %22 ]
  %33 = phi i128 [ %13, %11 ], [ %25, %22 ]
  %34 = phi i32 [ %14, %11 ], [ %26, %22 ]
  %35 = tail call i32 @llvm.smax.i32(i32 %1, i32 -65534)
  %36 = tail call i32 @llvm.smin.i32(i32 %35, i32 65534)
  %37 = add nsw i32 %34, %36
  %38 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %33, i1 true)
  %39 = trunc nuw nsw i128 %38 to i32
  %40 = shl i128 %33, %38
  %41 = sub nsw i32 %37, %39
  %42 = icmp sgt i32 %41, 16256
  br i1 %42, label %43, label %45

43:
  %44 = select i1 %32, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %79

45:
  %46 = add nsw i32 %41, 16509
  %47 = icmp slt i32 %41, -16509
  br i1 %47, label %48, label %61

48:
  %49 = icmp samesign ult i32 %41, -16636
  br i1 %49, label %50, label %53

50:
  %51 = icmp ne i128 %40, 0
  %52 = zext i1 %51 to i128
  br label %61

53:
  %54 = sub nuw nsw i32 -16509, %41
  %55 = zext nneg i32 %54 to i128
  %56 = lshr i128 %40, %55
  %57 = shl i128 %56, %55
  %58 = icmp ne i128 %57, %40
  %59 = zext i1 %58 to i128
  %60 = or i128 %56, %59
  br label %61

61:
  %62 = phi i32 [ %46, %45 ], [ 0, %53 ], [ 0, %50 ]
  %63 = phi i128 [ %40, %45 ], [ %60, %53 ], [ %52, %50 ]
  %64 = trunc i128 %63 to i32
  %65 = and i32 %64, 32767
  %66 = zext nneg i32 %62 to i128
  %67 = shl nuw nsw i128 %66, 112
  %68 = lshr i128 %63, 15
  %69 = trunc i128 %68 to i32
  %70 = and i32 %69, 1
  %71 = add nuw nsw i32 %70, %65
  %72 = icmp samesign ugt i32 %71, 16384
  %73 = zext i1 %72 to i128
  %74 = and i128 %3, -170141183460469231731687303715884105728
  %75 = or disjoint i128 %68, %74
  %76 = add nuw nsw i128 %75, %67
  %77 = add nuw nsw i128 %76, %73
  %78 = bitcast i128 %77 to fp128
  br label %79

79:
  %80 = phi fp128 [ %0, %2 ], [ %30, %29 ], [ %44, %43 ], [ %78, %61 ]
  ret fp128 %80
}

define weak dso_local fp128 @scalbnl(fp128 noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call fp128 @ldexpl(fp128 noundef %0, i32 noundef signext %1) #6
  ret fp128 %3
}

define weak dso_local fp128 @nextafterl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %23, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ugt i128 %8, 170135991163610696904058773219554885632
  br i1 %9, label %23, label %10

10:
  %11 = fcmp oeq fp128 %0, %1
  br i1 %11, label %23, label %12

12:
  %13 = icmp eq i128 %4, 0
  br i1 %13, label %14, label %16

14:
  %15 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000010000000000000000, fp128 %1)
  br label %23

16:
  %17 = icmp slt i128 %3, 0
  %18 = fcmp uge fp128 %0, %1
  %19 = xor i1 %18, %17
  %20 = select i1 %19, i128 -1, i128 1
  %21 = add i128 %20, %3
  %22 = bitcast i128 %21 to fp128
  br label %23

23:
  %24 = phi fp128 [ %1, %10 ], [ %22, %16 ], [ %15, %14 ], [ 0xL00000000000000007FFF800000000000, %6 ], [ 0xL00000000000000007FFF800000000000, %2 ]
  ret fp128 %24
}

define weak dso_local fp128 @fmodl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #3 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170135991163610696904058773219554885632
  %5 = icmp eq i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %122, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = add nsw i128 %8, -170135991163610696904058773219554885633
  %10 = icmp ult i128 %9, -170135991163610696904058773219554885632
  br i1 %10, label %122, label %11

11:
  %12 = and i128 %3, 170141183460469231731687303715884105727
  %13 = icmp samesign ult i128 %12, %8
  br i1 %13, label %122, label %14

14:
  %15 = lshr i128 %3, 112
  %16 = and i128 %15, 32767
  %17 = and i128 %3, 5192296858534827628530496329220095
  %18 = icmp eq i128 %16, 0
  br i1 %18, label %23, label %19

19:
  %20 = trunc nuw nsw i128 %16 to i32
  %21 = or disjoint i128 %17, 5192296858534827628530496329220096
  %22 = add nsw i32 %20, -16495
  br label %34

23:
  %24 = icmp eq i128 %17, 0
  br i1 %24, label %29, label %25

25:
  %26 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %17, i1 true)
  %27 = trunc nuw nsw i128 %26 to i32
  %28 = add nsw i32 %27, -15
  br label %29

29:
  %30 = phi i32 [ %28, %25 ], [ 113, %23 ]
  %31 = zext nneg i32 %30 to i128
  %32 = shl i128 %17, %31
  %33 = sub nuw nsw i32 -16494, %30
  br label %34

34:
  %35 = phi i128 [ %32, %29 ], [ %21, %19 ]
  %36 = phi i32 [ %33, %29 ], [ %22, %19 ]
  %37 = lshr i128 %7, 112
  %38 = and i128 %37, 32767
  %39 = and i128 %7, 5192296858534827628530496329220095
  %40 = icmp eq i128 %38, 0
  br i1 %40, label %45, label %41

41:
  %42 = trunc nuw nsw i128 %38 to i32
  %43 = or disjoint i128 %39, 5192296858534827628530496329220096
  %44 = add nsw i32 %42, -16495
  br label %56

45:
  %46 = icmp eq i128 %39, 0
  br i1 %46, label %51, label %47

47:
  %48 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %39, i1 true)
  %49 = trunc nuw nsw i128 %48 to i32
  %50 = add nsw i32 %49, -15
  br label %51

51:
  %52 = phi i32 [ %50, %47 ], [ 113, %45 ]
  %53 = zext nneg i32 %52 to i128
  %54 = shl i128 %39, %53
  %55 = sub nuw nsw i32 -16494, %52
  br label %56

56:
  %57 = phi i32 [ %55, %51 ], [ %44, %41 ]
  %58 = phi i128 [ %54, %51 ], [ %43, %41 ]
  %59 = icmp ult i128 %35, %58
  %60 = select i1 %59, i128 0, i128 %58
  %61 = sub nuw i128 %35, %60
  %62 = icmp eq i32 %36, %57
  br i1 %62, label %63, label %113

63:
  %64 = phi i128 [ %35, %56 ], [ %117, %113 ]
  %65 = phi i128 [ %60, %56 ], [ %119, %113 ]
  %66 = phi i128 [ %61, %56 ], [ %120, %113 ]
  %67 = icmp slt i128 %3, 0
  %68 = icmp eq i128 %64, %65
  br i1 %68, label %69, label %71

69:
  %70 = select i1 %67, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %122

71:
  %72 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %66, i1 true)
  %73 = trunc nuw nsw i128 %72 to i32
  %74 = shl i128 %66, %72
  %75 = sub nsw i32 %57, %73
  %76 = icmp sgt i32 %75, 16256
  br i1 %76, label %77, label %79

77:
  %78 = select i1 %67, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %122

79:
  %80 = add nsw i32 %75, 16509
  %81 = icmp slt i32 %75, -16509
  br i1 %81, label %82, label %95

82:
  %83 = icmp samesign ult i32 %75, -16636
  br i1 %83, label %84, label %87

84:
  %85 = icmp ne i128 %74, 0
  %86 = zext i1 %85 to i128
  br label %95

87:
  %88 = sub nuw nsw i32 -16509, %75
  %89 = zext nneg i32 %88 to i128
  %90 = lshr i128 %74, %89
  %91 = shl i128 %90, %89
  %92 = icmp ne i128 %91, %74
  %93 = zext i1 %92 to i128
  %94 = or i128 %90, %93
  br label %95

95:
  %96 = phi i32 [ %80, %79 ], [ 0, %87 ], [ 0, %84 ]
  %97 = phi i128 [ %74, %79 ], [ %94, %87 ], [ %86, %84 ]
  %98 = trunc i128 %97 to i32
  %99 = and i32 %98, 32767
  %100 = zext nneg i32 %96 to i128
  %101 = shl nuw nsw i128 %100, 112
  %102 = lshr i128 %97, 15
  %103 = trunc i128 %102 to i32
  %104 = and i32 %103, 1
  %105 = add nuw nsw i32 %104, %99
  %106 = icmp samesign ugt i32 %105, 16384
  %107 = zext i1 %106 to i128
  %108 = and i128 %3, -170141183460469231731687303715884105728
  %109 = or disjoint i128 %102, %108
  %110 = add nuw nsw i128 %109, %101
  %111 = add nuw nsw i128 %110, %107
  %112 = bitcast i128 %111 to fp128
  br label %122

113:
  %114 = phi i128 [ %120, %113 ], [ %61, %56 ]
  %115 = phi i32 [ %116, %113 ], [ %36, %56 ]
  %116 = add nsw i32 %115, -1
  %117 = shl i128 %114, 1
  %118 = icmp ult i128 %117, %58
  %119 = select i1 %118, i128 0, i128 %58
  %120 = sub nuw i128 %117, %119
  %121 = icmp eq i32 %116, %57
  br i1 %121, label %63, label %113

122:
  %123 = phi fp128 [ %0, %11 ], [ 0xL00000000000000007FFF800000000000, %2 ], [ %112, %95 ], [ 0xL00000000000000007FFF800000000000, %6 ], [ %70, %69 ], [ %78, %77 ]
  ret fp128 %123
}

define weak dso_local fp128 @fmal(fp128 noundef %0, fp128 noundef %1, fp128 noundef %2) local_unnamed_addr #0 {
  %4 = bitcast fp128 %0 to i128
  %5 = and i128 %4, 170135991163610696904058773219554885632
  %6 = icmp eq i128 %5, 170135991163610696904058773219554885632
  br i1 %6, label %17, label %7

7:
  %8 = bitcast fp128 %1 to i128
  %9 = and i128 %8, 170135991163610696904058773219554885632
  %10 = icmp eq i128 %9, 170135991163610696904058773219554885632
  %11 = and i128 %4, 170141183460469231731687303715884105727
  %12 = icmp eq i128 %11, 0
  %13 = or i1 %12, %10
  %14 = and i128 %8, 170141183460469231731687303715884105727
  %15 = icmp eq i128 %14, 0
  %16 = or i1 %15, %13
  br i1 %16, label %17, label %20

17:
  %18 = fmul fp128 %0, %1
  %19 = fadd fp128 %18, %2
  br label %164

20:
  %21 = bitcast fp128 %2 to i128
  %22 = and i128 %21, 170135991163610696904058773219554885632
  %23 = icmp eq i128 %22, 170135991163610696904058773219554885632
  br i1 %23, label %164, label %24

24:
  %25 = and i128 %21, 170141183460469231731687303715884105727
  %26 = icmp eq i128 %25, 0
  br i1 %26, label %27, label %29

27:
  %28 = fmul fp128 %0, %1
  br label %164

29:
  %30 = lshr i128 %4, 112
  %31 = and i128 %30, 32767
  %32 = and i128 %4, 5192296858534827628530496329220095
  %33 = icmp eq i128 %31, 0
  br i1 %33, label %38, label %34

34:
  %35 = trunc nuw nsw i128 %31 to i32
  %36 = or disjoint i128 %32, 5192296858534827628530496329220096
  %37 = add nsw i32 %35, -16495
  br label %49

38:
  %39 = icmp eq i128 %32, 0
  br i1 %39, label %44, label %40

40:
  %41 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %32, i1 true)
  %42 = trunc nuw nsw i128 %41 to i32
  %43 = add nsw i32 %42, -15
  br label %44

44:
  %45 = phi i32 [ %43, %40 ], [ 113, %38 ]
  %46 = zext nneg i32 %45 to i128
  %47 = shl i128 %32, %46
  %48 = sub nuw nsw i32 -16494, %45
  br label %49

49:
  %50 = phi i128 [ %47, %44 ], [ %36, %34 ]
  %51 = phi i32 [ %48, %44 ], [ %37, %34 ]
  %52 = lshr i128 %8, 112
  %53 = and i128 %52, 32767
  %54 = and i128 %8, 5192296858534827628530496329220095
  %55 = icmp eq i128 %53, 0
  br i1 %55, label %60, label %56

56:
  %57 = trunc nuw nsw i128 %53 to i32
  %58 = or disjoint i128 %54, 5192296858534827628530496329220096
  %59 = add nsw i32 %57, -16495
  br label %71

60:
  %61 = icmp eq i128 %54, 0
  br i1 %61, label %66, label %62

62:
  %63 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %54, i1 true)
  %64 = trunc nuw nsw i128 %63 to i32
  %65 = add nsw i32 %64, -15
  br label %66

66:
  %67 = phi i32 [ %65, %62 ], [ 113, %60 ]
  %68 = zext nneg i32 %67 to i128
  %69 = shl i128 %54, %68
  %70 = sub nuw nsw i32 -16494, %67
  br label %71

71:
  %72 = phi i32 [ %70, %66 ], [ %59, %56 ]
  %73 = phi i128 [ %69, %66 ], [ %58, %56 ]
  %74 = lshr i128 %21, 112
  %75 = and i128 %74, 32767
  %76 = and i128 %21, 5192296858534827628530496329220095
  %77 = icmp eq i128 %75, 0
  br i1 %77, label %82, label %78

78:
  %79 = trunc nuw nsw i128 %75 to i32
  %80 = or disjoint i128 %76, 5192296858534827628530496329220096
  %81 = add nsw i32 %79, -16495
  br label %93

82:
  %83 = icmp eq i128 %76, 0
  br i1 %83, label %88, label %84

84:
  %85 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %76, i1 true)
  %86 = trunc nuw nsw i128 %85 to i32
  %87 = add nsw i32 %86, -15
  br label %88

88:
  %89 = phi i32 [ %87, %84 ], [ 113, %82 ]
  %90 = zext nneg i32 %89 to i128
  %91 = shl i128 %76, %90
  %92 = sub nuw nsw i32 -16494, %89
  br label %93

93:
  %94 = phi i32 [ %92, %88 ], [ %81, %78 ]
  %95 = phi i128 [ %91, %88 ], [ %80, %78 ]
  %96 = zext i128 %50 to i256
  %97 = zext i128 %73 to i256
  %98 = shl nuw nsw i256 %96, 4
  %99 = mul i256 %98, %97
  %100 = zext i128 %95 to i256
  %101 = shl nuw nsw i256 %100, 117
  %102 = add nsw i32 %51, -4
  %103 = add nsw i32 %102, %72
  %104 = add nsw i32 %94, -117
  %105 = tail call i32 @llvm.smax.i32(i32 %103, i32 %104)
  %106 = sub nsw i32 %105, %103
  %107 = icmp ugt i32 %106, 255
  br i1 %107, label %108, label %111

108:
  %109 = icmp ne i256 %99, 0
  %110 = zext i1 %109 to i256
  br label %118

111:
  %112 = zext nneg i32 %106 to i256
  %113 = lshr i256 %99, %112
  %114 = shl i256 %113, %112
  %115 = icmp ne i256 %114, %99
  %116 = zext i1 %115 to i256
  %117 = or i256 %113, %116
  br label %118

118:
  %119 = phi i256 [ %110, %108 ], [ %117, %111 ]
  %120 = sub nsw i32 %105, %104
  %121 = icmp ugt i32 %120, 255
  br i1 %121, label %122, label %125

122:
  %123 = icmp ne i128 %95, 0
  %124 = zext i1 %123 to i256
  br label %132

125:
  %126 = zext nneg i32 %120 to i256
  %127 = lshr i256 %101, %126
  %128 = shl i256 %127, %126
  %129 = icmp ne i256 %128, %101
  %130 = zext i1 %129 to i256
  %131 = or i256 %127, %130
  br label %132

132:
  %133 = phi i256 [ %124, %122 ], [ %131, %125 ]
  %134 = xor i128 %8, %4
  %135 = icmp slt i128 %134, 0
  %136 = add i256 %133, %119
  %137 = xor i128 %134, %21
  %138 = icmp slt i128 %137, 0
  br i1 %138, label %139, label %148

139:
  %140 = icmp ugt i256 %119, %133
  %141 = sub nuw i256 %119, %133
  %142 = sub nuw nsw i256 %133, %119
  %143 = select i1 %140, i256 %141, i256 %142
  %144 = icmp ne i256 %143, 0
  %145 = xor i1 %135, %140
  %146 = xor i1 %145, true
  %147 = and i1 %144, %146
  br label %148

148:
  %149 = phi i256 [ %143, %139 ], [ %136, %132 ]
  %150 = phi i1 [ %147, %139 ], [ %135, %132 ]
  %151 = tail call range(i256 0, 257) i256 @llvm.ctlz.i256(i256 %149, i1 false)
  %152 = trunc nuw nsw i256 %151 to i32
  %153 = sub nsw i32 128, %152
  %154 = tail call i32 @llvm.smax.i32(i32 %153, i32 0)
  %155 = zext nneg i32 %154 to i256
  %156 = lshr i256 %149, %155
  %157 = shl i256 %156, %155
  %158 = icmp ne i256 %157, %149
  %159 = zext i1 %158 to i256
  %160 = or i256 %156, %159
  %161 = trunc i256 %160 to i128
  %162 = add nsw i32 %154, %105
  %163 = tail call fastcc fp128 @pack_tf(i1 noundef zeroext %150, i128 noundef zeroext %161, i32 noundef signext %162) #6
  br label %164

164:
  %165 = phi fp128 [ %19, %17 ], [ %28, %27 ], [ %163, %148 ], [ %2, %20 ]
  ret fp128 %165
}

declare i256 @llvm.ctlz.i256(i256, i1 immarg) #4

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #4

declare i32 @llvm.smin.i32(i32, i32) #5

declare i32 @llvm.smax.i32(i32, i32) #5

declare float @llvm.copysign.f32(float, float) #5

declare double @llvm.copysign.f64(double, double) #5

declare fp128 @llvm.copysign.f128(fp128, fp128) #5

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { inlinehint mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin noimplicitfloat "no-builtins" }

