; Generated from math-exact.c by libc-stubs/generate. Do not edit.
source_filename = "math-exact.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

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

define internal fastcc float @to_integer_sf(float noundef %0, i32 noundef range(i32 0, 4) %1) unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = lshr i32 %3, 23
  %5 = and i32 %4, 255
  %6 = and i32 %3, 8388607
  %7 = icmp eq i32 %5, 0
  br i1 %7, label %8, label %19

8:
  %9 = icmp eq i32 %6, 0
  br i1 %9, label %13, label %10

10:
  %11 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %6, i1 true)
  %12 = add nsw i32 %11, -8
  br label %13

13:
  %14 = phi i32 [ %12, %10 ], [ 24, %8 ]
  %15 = lshr i32 1073741823, %14
  %16 = and i32 %6, %15
  %17 = icmp ne i32 %16, 0
  %18 = zext i1 %17 to i32
  br label %32

19:
  %20 = sub nuw nsw i32 150, %5
  %21 = icmp samesign ugt i32 %5, 149
  br i1 %21, label %64, label %22

22:
  %23 = icmp samesign ult i32 %5, 119
  br i1 %23, label %32, label %24

24:
  %25 = shl nuw nsw i32 %6, 2
  %26 = or disjoint i32 %25, 33554432
  %27 = lshr i32 %26, %20
  %28 = shl i32 %27, %20
  %29 = icmp ne i32 %28, %26
  %30 = zext i1 %29 to i32
  %31 = or i32 %27, %30
  br label %32

32:
  %33 = phi i32 [ %31, %24 ], [ %18, %13 ], [ 1, %22 ]
  switch i32 %1, label %34 [
    i32 1, label %41
    i32 2, label %40
  ]

34:
  %35 = lshr i32 %33, 2
  %36 = and i32 %35, 1
  %37 = icmp eq i32 %1, 0
  %38 = add nuw nsw i32 %36, 1
  %39 = select i1 %37, i32 0, i32 %38
  br label %41

40:
  br label %41

41:
  %42 = phi i32 [ 3, %32 ], [ %39, %34 ], [ 2, %40 ]
  %43 = add nuw nsw i32 %42, %33
  %44 = lshr i32 %43, 2
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %46, label %48

46:
  %47 = tail call float @llvm.copysign.f32(float 0.000000e+00, float %0)
  br label %64

48:
  %49 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %44, i1 true)
  %50 = shl i32 %44, %49
  %51 = and i32 %50, 254
  %52 = shl nuw nsw i32 %49, 23
  %53 = lshr i32 %50, 8
  %54 = and i32 %53, 1
  %55 = or disjoint i32 %54, %51
  %56 = icmp samesign ugt i32 %55, 128
  %57 = zext i1 %56 to i32
  %58 = and i32 %3, -2147483648
  %59 = sub i32 %58, %52
  %60 = add i32 %59, 1317011456
  %61 = add nuw nsw i32 %60, %53
  %62 = add nuw nsw i32 %61, %57
  %63 = bitcast i32 %62 to float
  br label %64

64:
  %65 = phi float [ %0, %19 ], [ %47, %46 ], [ %63, %48 ]
  ret float %65
}

define weak dso_local float @floorf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 31
  %4 = tail call fastcc float @to_integer_sf(float noundef %0, i32 noundef %3) #7
  ret float %4
}

define weak dso_local float @ceilf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = icmp sgt i32 %2, -1
  %4 = zext i1 %3 to i32
  %5 = tail call fastcc float @to_integer_sf(float noundef %0, i32 noundef %4) #7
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

define weak dso_local i32 @lroundf(float noundef %0) local_unnamed_addr #0 {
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
  %39 = fptosi float %38 to i32
  ret i32 %39
}

define weak dso_local i32 @lrintf(float noundef %0) local_unnamed_addr #0 {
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
  %59 = fptosi float %58 to i32
  ret i32 %59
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
  br i1 %8, label %9, label %49

9:
  %10 = lshr i32 %3, 23
  %11 = and i32 %10, 255
  %12 = and i32 %3, 8388607
  %13 = icmp eq i32 %11, 0
  br i1 %13, label %18, label %14

14:
  %15 = or disjoint i32 %12, 8388608
  %16 = add nsw i32 %11, -126
  store i32 %16, ptr %1, align 4
  %17 = icmp slt i32 %3, 0
  br label %31

18:
  %19 = icmp eq i32 %12, 0
  br i1 %19, label %23, label %20

20:
  %21 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %12, i1 true)
  %22 = add nsw i32 %21, -8
  br label %23

23:
  %24 = phi i32 [ %22, %20 ], [ 24, %18 ]
  %25 = shl i32 %12, %24
  %26 = sub nuw nsw i32 -125, %24
  store i32 %26, ptr %1, align 4
  %27 = icmp slt i32 %3, 0
  %28 = icmp eq i32 %25, 0
  br i1 %28, label %29, label %31

29:
  %30 = select i1 %27, float -0.000000e+00, float 0.000000e+00
  br label %49

31:
  %32 = phi i1 [ %17, %14 ], [ %27, %23 ]
  %33 = phi i32 [ %15, %14 ], [ %25, %23 ]
  %34 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %33, i1 true)
  %35 = shl i32 %33, %34
  %36 = and i32 %35, 255
  %37 = shl nuw nsw i32 %34, 23
  %38 = lshr i32 %35, 8
  %39 = and i32 %38, 1
  %40 = add nuw nsw i32 %39, %36
  %41 = icmp samesign ugt i32 %40, 128
  %42 = zext i1 %41 to i32
  %43 = select i1 %32, i32 -2147483648, i32 0
  %44 = sub i32 %43, %37
  %45 = add i32 %44, 1115684864
  %46 = add nuw nsw i32 %45, %38
  %47 = add nuw nsw i32 %46, %42
  %48 = bitcast i32 %47 to float
  br label %49

49:
  %50 = phi float [ %0, %2 ], [ %48, %31 ], [ %30, %29 ]
  ret float %50
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

define internal fastcc float @pack_sf(i1 noundef zeroext %0, i32 noundef %1, i32 noundef %2) unnamed_addr #0 {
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

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define weak dso_local float @ldexpf(float noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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

define weak dso_local float @scalbnf(float noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call float @ldexpf(float noundef %0, i32 noundef %1) #7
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
  br label %155

20:
  %21 = bitcast float %2 to i32
  %22 = and i32 %21, 2139095040
  %23 = icmp eq i32 %22, 2139095040
  br i1 %23, label %155, label %24

24:
  %25 = and i32 %21, 2147483647
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %29

27:
  %28 = fmul float %0, %1
  br label %155

29:
  %30 = lshr i32 %4, 23
  %31 = and i32 %30, 255
  %32 = and i32 %4, 8388607
  %33 = icmp eq i32 %31, 0
  br i1 %33, label %37, label %34

34:
  %35 = or disjoint i32 %32, 8388608
  %36 = add nsw i32 %31, -150
  br label %46

37:
  %38 = icmp eq i32 %32, 0
  br i1 %38, label %42, label %39

39:
  %40 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %32, i1 true)
  %41 = add nsw i32 %40, -8
  br label %42

42:
  %43 = phi i32 [ %41, %39 ], [ 24, %37 ]
  %44 = shl i32 %32, %43
  %45 = sub nuw nsw i32 -149, %43
  br label %46

46:
  %47 = phi i32 [ %35, %34 ], [ %44, %42 ]
  %48 = phi i32 [ %36, %34 ], [ %45, %42 ]
  %49 = lshr i32 %8, 23
  %50 = and i32 %49, 255
  %51 = and i32 %8, 8388607
  %52 = icmp eq i32 %50, 0
  br i1 %52, label %56, label %53

53:
  %54 = or disjoint i32 %51, 8388608
  %55 = add nsw i32 %50, -150
  br label %65

56:
  %57 = icmp eq i32 %51, 0
  br i1 %57, label %61, label %58

58:
  %59 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %51, i1 true)
  %60 = add nsw i32 %59, -8
  br label %61

61:
  %62 = phi i32 [ %60, %58 ], [ 24, %56 ]
  %63 = shl i32 %51, %62
  %64 = sub nuw nsw i32 -149, %62
  br label %65

65:
  %66 = phi i32 [ %54, %53 ], [ %63, %61 ]
  %67 = phi i32 [ %55, %53 ], [ %64, %61 ]
  %68 = lshr i32 %21, 23
  %69 = and i32 %68, 255
  %70 = and i32 %21, 8388607
  %71 = icmp eq i32 %69, 0
  br i1 %71, label %75, label %72

72:
  %73 = or disjoint i32 %70, 8388608
  %74 = add nsw i32 %69, -150
  br label %84

75:
  %76 = icmp eq i32 %70, 0
  br i1 %76, label %80, label %77

77:
  %78 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %70, i1 true)
  %79 = add nsw i32 %78, -8
  br label %80

80:
  %81 = phi i32 [ %79, %77 ], [ 24, %75 ]
  %82 = shl i32 %70, %81
  %83 = sub nuw nsw i32 -149, %81
  br label %84

84:
  %85 = phi i32 [ %73, %72 ], [ %82, %80 ]
  %86 = phi i32 [ %74, %72 ], [ %83, %80 ]
  %87 = zext i32 %47 to i64
  %88 = zext i32 %66 to i64
  %89 = shl nuw nsw i64 %87, 4
  %90 = mul i64 %89, %88
  %91 = zext i32 %85 to i64
  %92 = shl nuw nsw i64 %91, 28
  %93 = add nsw i32 %48, -4
  %94 = add nsw i32 %93, %67
  %95 = add nsw i32 %86, -28
  %96 = tail call i32 @llvm.smax.i32(i32 %94, i32 %95)
  %97 = sub nsw i32 %96, %94
  %98 = icmp ugt i32 %97, 63
  br i1 %98, label %99, label %102

99:
  %100 = icmp ne i64 %90, 0
  %101 = zext i1 %100 to i64
  br label %109

102:
  %103 = zext nneg i32 %97 to i64
  %104 = lshr i64 %90, %103
  %105 = shl i64 %104, %103
  %106 = icmp ne i64 %105, %90
  %107 = zext i1 %106 to i64
  %108 = or i64 %104, %107
  br label %109

109:
  %110 = phi i64 [ %101, %99 ], [ %108, %102 ]
  %111 = sub nsw i32 %96, %95
  %112 = icmp ugt i32 %111, 63
  br i1 %112, label %113, label %116

113:
  %114 = icmp ne i32 %85, 0
  %115 = zext i1 %114 to i64
  br label %123

116:
  %117 = zext nneg i32 %111 to i64
  %118 = lshr i64 %92, %117
  %119 = shl i64 %118, %117
  %120 = icmp ne i64 %119, %92
  %121 = zext i1 %120 to i64
  %122 = or i64 %118, %121
  br label %123

123:
  %124 = phi i64 [ %115, %113 ], [ %122, %116 ]
  %125 = xor i32 %8, %4
  %126 = icmp slt i32 %125, 0
  %127 = add i64 %124, %110
  %128 = xor i32 %125, %21
  %129 = icmp slt i32 %128, 0
  br i1 %129, label %130, label %139

130:
  %131 = icmp ugt i64 %110, %124
  %132 = sub nuw i64 %110, %124
  %133 = sub nuw nsw i64 %124, %110
  %134 = select i1 %131, i64 %132, i64 %133
  %135 = icmp ne i64 %134, 0
  %136 = xor i1 %126, %131
  %137 = xor i1 %136, true
  %138 = and i1 %135, %137
  br label %139

139:
  %140 = phi i64 [ %134, %130 ], [ %127, %123 ]
  %141 = phi i1 [ %138, %130 ], [ %126, %123 ]
  %142 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %140, i1 false)
  %143 = trunc nuw nsw i64 %142 to i32
  %144 = sub nsw i32 32, %143
  %145 = tail call i32 @llvm.smax.i32(i32 %144, i32 0)
  %146 = zext nneg i32 %145 to i64
  %147 = lshr i64 %140, %146
  %148 = shl i64 %147, %146
  %149 = icmp ne i64 %148, %140
  %150 = zext i1 %149 to i64
  %151 = or i64 %147, %150
  %152 = trunc i64 %151 to i32
  %153 = add nsw i32 %145, %96
  %154 = tail call fastcc float @pack_sf(i1 noundef zeroext %141, i32 noundef %152, i32 noundef %153) #7
  br label %155

155:
  %156 = phi float [ %19, %17 ], [ %28, %27 ], [ %154, %139 ], [ %2, %20 ]
  ret float %156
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
  %3 = fcmp ugt double %0, %1
  %4 = fsub double %0, %1
  %5 = select i1 %3, double %4, double 0.000000e+00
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
  br i1 %5, label %20, label %6

6:
  %7 = trunc nuw nsw i64 %4 to i32
  %8 = sub nuw nsw i32 1075, %7
  %9 = icmp samesign ugt i32 %7, 1074
  br i1 %9, label %42, label %10

10:
  %11 = icmp samesign ult i32 %7, 1012
  br i1 %11, label %20, label %12

12:
  %13 = shl i64 %2, 2
  %14 = and i64 %13, 18014398509481980
  %15 = or disjoint i64 %14, 18014398509481984
  %16 = zext nneg i32 %8 to i64
  %17 = lshr i64 %15, %16
  %18 = lshr i64 %17, 2
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %42

22:
  %23 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true)
  %24 = trunc nuw nsw i64 %23 to i32
  %25 = shl i64 %18, %23
  %26 = sub nuw nsw i32 1085, %24
  %27 = trunc i64 %25 to i32
  %28 = and i32 %27, 2046
  %29 = zext nneg i32 %26 to i64
  %30 = shl nuw nsw i64 %29, 52
  %31 = lshr i64 %25, 11
  %32 = trunc i64 %31 to i32
  %33 = and i32 %32, 1
  %34 = or disjoint i32 %33, %28
  %35 = icmp samesign ugt i32 %34, 1024
  %36 = zext i1 %35 to i64
  %37 = and i64 %2, -9223372036854775808
  %38 = or disjoint i64 %31, %37
  %39 = add nuw nsw i64 %38, %30
  %40 = add nuw nsw i64 %39, %36
  %41 = bitcast i64 %40 to double
  br label %42

42:
  %43 = phi double [ %0, %6 ], [ %21, %20 ], [ %41, %22 ]
  ret double %43
}

define internal fastcc double @to_integer_df(double noundef %0, i32 noundef range(i32 0, 4) %1) unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = and i64 %4, 2047
  %6 = and i64 %3, 4503599627370495
  %7 = icmp eq i64 %5, 0
  br i1 %7, label %8, label %20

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
  %17 = lshr i64 4611686018427387903, %16
  %18 = and i64 %6, %17
  %19 = icmp ne i64 %18, 0
  br label %26

20:
  %21 = trunc nuw nsw i64 %5 to i32
  %22 = sub nuw nsw i32 1075, %21
  %23 = icmp samesign ugt i32 %21, 1074
  br i1 %23, label %76, label %24

24:
  %25 = icmp samesign ult i32 %21, 1012
  br i1 %25, label %26, label %29

26:
  %27 = phi i1 [ %19, %14 ], [ true, %24 ]
  %28 = zext i1 %27 to i64
  br label %38

29:
  %30 = shl nuw nsw i64 %6, 2
  %31 = or disjoint i64 %30, 18014398509481984
  %32 = zext nneg i32 %22 to i64
  %33 = lshr i64 %31, %32
  %34 = shl i64 %33, %32
  %35 = icmp ne i64 %34, %31
  %36 = zext i1 %35 to i64
  %37 = or i64 %33, %36
  br label %38

38:
  %39 = phi i64 [ %28, %26 ], [ %37, %29 ]
  switch i32 %1, label %40 [
    i32 1, label %48
    i32 2, label %47
  ]

40:
  %41 = trunc i64 %39 to i32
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
  %50 = zext nneg i32 %49 to i64
  %51 = add nuw nsw i64 %39, %50
  %52 = lshr i64 %51, 2
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %54, label %56

54:
  %55 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %76

56:
  %57 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %52, i1 true)
  %58 = trunc nuw nsw i64 %57 to i32
  %59 = shl i64 %52, %57
  %60 = sub nuw nsw i32 1085, %58
  %61 = trunc i64 %59 to i32
  %62 = and i32 %61, 2046
  %63 = zext nneg i32 %60 to i64
  %64 = shl nuw nsw i64 %63, 52
  %65 = lshr i64 %59, 11
  %66 = trunc i64 %65 to i32
  %67 = and i32 %66, 1
  %68 = or disjoint i32 %67, %62
  %69 = icmp samesign ugt i32 %68, 1024
  %70 = zext i1 %69 to i64
  %71 = and i64 %3, -9223372036854775808
  %72 = or disjoint i64 %65, %71
  %73 = add nuw nsw i64 %72, %64
  %74 = add nuw nsw i64 %73, %70
  %75 = bitcast i64 %74 to double
  br label %76

76:
  %77 = phi double [ %0, %20 ], [ %55, %54 ], [ %75, %56 ]
  ret double %77
}

define weak dso_local double @floor(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 63
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = tail call fastcc double @to_integer_df(double noundef %0, i32 noundef %4) #7
  ret double %5
}

define weak dso_local double @ceil(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = icmp sgt i64 %2, -1
  %4 = zext i1 %3 to i32
  %5 = tail call fastcc double @to_integer_df(double noundef %0, i32 noundef %4) #7
  ret double %5
}

define weak dso_local double @round(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %21, label %6

6:
  %7 = trunc nuw nsw i64 %4 to i32
  %8 = sub nuw nsw i32 1075, %7
  %9 = icmp samesign ugt i32 %7, 1074
  br i1 %9, label %43, label %10

10:
  %11 = icmp samesign ult i32 %7, 1012
  br i1 %11, label %21, label %12

12:
  %13 = shl i64 %2, 2
  %14 = and i64 %13, 18014398509481980
  %15 = or disjoint i64 %14, 18014398509481984
  %16 = zext nneg i32 %8 to i64
  %17 = lshr i64 %15, %16
  %18 = add nuw nsw i64 %17, 2
  %19 = lshr i64 %18, 2
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %43

23:
  %24 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %19, i1 true)
  %25 = trunc nuw nsw i64 %24 to i32
  %26 = shl i64 %19, %24
  %27 = sub nuw nsw i32 1085, %25
  %28 = trunc i64 %26 to i32
  %29 = and i32 %28, 2046
  %30 = zext nneg i32 %27 to i64
  %31 = shl nuw nsw i64 %30, 52
  %32 = lshr i64 %26, 11
  %33 = trunc i64 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 1024
  %37 = zext i1 %36 to i64
  %38 = and i64 %2, -9223372036854775808
  %39 = or disjoint i64 %32, %38
  %40 = add nuw nsw i64 %39, %31
  %41 = add nuw nsw i64 %40, %37
  %42 = bitcast i64 %41 to double
  br label %43

43:
  %44 = phi double [ %0, %6 ], [ %22, %21 ], [ %42, %23 ]
  ret double %44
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
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = add nsw i32 %11, -11
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 53, %7 ]
  %15 = zext nneg i32 %14 to i64
  %16 = lshr i64 4611686018427387903, %15
  %17 = and i64 %16, %5
  %18 = icmp ne i64 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i64 %4 to i32
  %21 = sub nuw nsw i32 1075, %20
  %22 = icmp samesign ugt i32 %20, 1074
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 1012
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i64
  br label %37

28:
  %29 = shl nuw nsw i64 %5, 2
  %30 = or disjoint i64 %29, 18014398509481984
  %31 = zext nneg i32 %21 to i64
  %32 = lshr i64 %30, %31
  %33 = shl i64 %32, %31
  %34 = icmp ne i64 %33, %30
  %35 = zext i1 %34 to i64
  %36 = or i64 %32, %35
  br label %37

37:
  %38 = phi i64 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i64 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i64
  %44 = add nuw nsw i64 %38, %43
  %45 = lshr i64 %44, 2
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %69

49:
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 true)
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = shl i64 %45, %50
  %53 = sub nuw nsw i32 1085, %51
  %54 = trunc i64 %52 to i32
  %55 = and i32 %54, 2046
  %56 = zext nneg i32 %53 to i64
  %57 = shl nuw nsw i64 %56, 52
  %58 = lshr i64 %52, 11
  %59 = trunc i64 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 1024
  %63 = zext i1 %62 to i64
  %64 = and i64 %2, -9223372036854775808
  %65 = or disjoint i64 %58, %64
  %66 = add nuw nsw i64 %65, %57
  %67 = add nuw nsw i64 %66, %63
  %68 = bitcast i64 %67 to double
  br label %69

69:
  %70 = phi double [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  ret double %70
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
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = add nsw i32 %11, -11
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 53, %7 ]
  %15 = zext nneg i32 %14 to i64
  %16 = lshr i64 4611686018427387903, %15
  %17 = and i64 %16, %5
  %18 = icmp ne i64 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i64 %4 to i32
  %21 = sub nuw nsw i32 1075, %20
  %22 = icmp samesign ugt i32 %20, 1074
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 1012
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i64
  br label %37

28:
  %29 = shl nuw nsw i64 %5, 2
  %30 = or disjoint i64 %29, 18014398509481984
  %31 = zext nneg i32 %21 to i64
  %32 = lshr i64 %30, %31
  %33 = shl i64 %32, %31
  %34 = icmp ne i64 %33, %30
  %35 = zext i1 %34 to i64
  %36 = or i64 %32, %35
  br label %37

37:
  %38 = phi i64 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i64 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i64
  %44 = add nuw nsw i64 %38, %43
  %45 = lshr i64 %44, 2
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %69

49:
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 true)
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = shl i64 %45, %50
  %53 = sub nuw nsw i32 1085, %51
  %54 = trunc i64 %52 to i32
  %55 = and i32 %54, 2046
  %56 = zext nneg i32 %53 to i64
  %57 = shl nuw nsw i64 %56, 52
  %58 = lshr i64 %52, 11
  %59 = trunc i64 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 1024
  %63 = zext i1 %62 to i64
  %64 = and i64 %2, -9223372036854775808
  %65 = or disjoint i64 %58, %64
  %66 = add nuw nsw i64 %65, %57
  %67 = add nuw nsw i64 %66, %63
  %68 = bitcast i64 %67 to double
  br label %69

69:
  %70 = phi double [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  ret double %70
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
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = add nsw i32 %11, -11
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 53, %7 ]
  %15 = zext nneg i32 %14 to i64
  %16 = lshr i64 4611686018427387903, %15
  %17 = and i64 %16, %5
  %18 = icmp ne i64 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i64 %4 to i32
  %21 = sub nuw nsw i32 1075, %20
  %22 = icmp samesign ugt i32 %20, 1074
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 1012
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i64
  br label %37

28:
  %29 = shl nuw nsw i64 %5, 2
  %30 = or disjoint i64 %29, 18014398509481984
  %31 = zext nneg i32 %21 to i64
  %32 = lshr i64 %30, %31
  %33 = shl i64 %32, %31
  %34 = icmp ne i64 %33, %30
  %35 = zext i1 %34 to i64
  %36 = or i64 %32, %35
  br label %37

37:
  %38 = phi i64 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i64 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i64
  %44 = add nuw nsw i64 %38, %43
  %45 = lshr i64 %44, 2
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %69

49:
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 true)
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = shl i64 %45, %50
  %53 = sub nuw nsw i32 1085, %51
  %54 = trunc i64 %52 to i32
  %55 = and i32 %54, 2046
  %56 = zext nneg i32 %53 to i64
  %57 = shl nuw nsw i64 %56, 52
  %58 = lshr i64 %52, 11
  %59 = trunc i64 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 1024
  %63 = zext i1 %62 to i64
  %64 = and i64 %2, -9223372036854775808
  %65 = or disjoint i64 %58, %64
  %66 = add nuw nsw i64 %65, %57
  %67 = add nuw nsw i64 %66, %63
  %68 = bitcast i64 %67 to double
  br label %69

69:
  %70 = phi double [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  ret double %70
}

define weak dso_local i32 @lround(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %21, label %6

6:
  %7 = trunc nuw nsw i64 %4 to i32
  %8 = sub nuw nsw i32 1075, %7
  %9 = icmp samesign ugt i32 %7, 1074
  br i1 %9, label %43, label %10

10:
  %11 = icmp samesign ult i32 %7, 1012
  br i1 %11, label %21, label %12

12:
  %13 = shl i64 %2, 2
  %14 = and i64 %13, 18014398509481980
  %15 = or disjoint i64 %14, 18014398509481984
  %16 = zext nneg i32 %8 to i64
  %17 = lshr i64 %15, %16
  %18 = add nuw nsw i64 %17, 2
  %19 = lshr i64 %18, 2
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %43

23:
  %24 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %19, i1 true)
  %25 = trunc nuw nsw i64 %24 to i32
  %26 = shl i64 %19, %24
  %27 = sub nuw nsw i32 1085, %25
  %28 = trunc i64 %26 to i32
  %29 = and i32 %28, 2046
  %30 = zext nneg i32 %27 to i64
  %31 = shl nuw nsw i64 %30, 52
  %32 = lshr i64 %26, 11
  %33 = trunc i64 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 1024
  %37 = zext i1 %36 to i64
  %38 = and i64 %2, -9223372036854775808
  %39 = or disjoint i64 %32, %38
  %40 = add nuw nsw i64 %39, %31
  %41 = add nuw nsw i64 %40, %37
  %42 = bitcast i64 %41 to double
  br label %43

43:
  %44 = phi double [ %0, %6 ], [ %22, %21 ], [ %42, %23 ]
  %45 = fptosi double %44 to i32
  ret i32 %45
}

define weak dso_local i32 @lrint(double noundef %0) local_unnamed_addr #0 {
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
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = add nsw i32 %11, -11
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 53, %7 ]
  %15 = zext nneg i32 %14 to i64
  %16 = lshr i64 4611686018427387903, %15
  %17 = and i64 %16, %5
  %18 = icmp ne i64 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i64 %4 to i32
  %21 = sub nuw nsw i32 1075, %20
  %22 = icmp samesign ugt i32 %20, 1074
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 1012
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i64
  br label %37

28:
  %29 = shl nuw nsw i64 %5, 2
  %30 = or disjoint i64 %29, 18014398509481984
  %31 = zext nneg i32 %21 to i64
  %32 = lshr i64 %30, %31
  %33 = shl i64 %32, %31
  %34 = icmp ne i64 %33, %30
  %35 = zext i1 %34 to i64
  %36 = or i64 %32, %35
  br label %37

37:
  %38 = phi i64 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i64 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i64
  %44 = add nuw nsw i64 %38, %43
  %45 = lshr i64 %44, 2
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %69

49:
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 true)
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = shl i64 %45, %50
  %53 = sub nuw nsw i32 1085, %51
  %54 = trunc i64 %52 to i32
  %55 = and i32 %54, 2046
  %56 = zext nneg i32 %53 to i64
  %57 = shl nuw nsw i64 %56, 52
  %58 = lshr i64 %52, 11
  %59 = trunc i64 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 1024
  %63 = zext i1 %62 to i64
  %64 = and i64 %2, -9223372036854775808
  %65 = or disjoint i64 %58, %64
  %66 = add nuw nsw i64 %65, %57
  %67 = add nuw nsw i64 %66, %63
  %68 = bitcast i64 %67 to double
  br label %69

69:
  %70 = phi double [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  %71 = fptosi double %70 to i32
  ret i32 %71
}

define weak dso_local i64 @llround(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = and i64 %3, 2047
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %21, label %6

6:
  %7 = trunc nuw nsw i64 %4 to i32
  %8 = sub nuw nsw i32 1075, %7
  %9 = icmp samesign ugt i32 %7, 1074
  br i1 %9, label %43, label %10

10:
  %11 = icmp samesign ult i32 %7, 1012
  br i1 %11, label %21, label %12

12:
  %13 = shl i64 %2, 2
  %14 = and i64 %13, 18014398509481980
  %15 = or disjoint i64 %14, 18014398509481984
  %16 = zext nneg i32 %8 to i64
  %17 = lshr i64 %15, %16
  %18 = add nuw nsw i64 %17, 2
  %19 = lshr i64 %18, 2
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %43

23:
  %24 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %19, i1 true)
  %25 = trunc nuw nsw i64 %24 to i32
  %26 = shl i64 %19, %24
  %27 = sub nuw nsw i32 1085, %25
  %28 = trunc i64 %26 to i32
  %29 = and i32 %28, 2046
  %30 = zext nneg i32 %27 to i64
  %31 = shl nuw nsw i64 %30, 52
  %32 = lshr i64 %26, 11
  %33 = trunc i64 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 1024
  %37 = zext i1 %36 to i64
  %38 = and i64 %2, -9223372036854775808
  %39 = or disjoint i64 %32, %38
  %40 = add nuw nsw i64 %39, %31
  %41 = add nuw nsw i64 %40, %37
  %42 = bitcast i64 %41 to double
  br label %43

43:
  %44 = phi double [ %0, %6 ], [ %22, %21 ], [ %42, %23 ]
  %45 = fptosi double %44 to i64
  ret i64 %45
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
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = add nsw i32 %11, -11
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 53, %7 ]
  %15 = zext nneg i32 %14 to i64
  %16 = lshr i64 4611686018427387903, %15
  %17 = and i64 %16, %5
  %18 = icmp ne i64 %17, 0
  br label %25

19:
  %20 = trunc nuw nsw i64 %4 to i32
  %21 = sub nuw nsw i32 1075, %20
  %22 = icmp samesign ugt i32 %20, 1074
  br i1 %22, label %69, label %23

23:
  %24 = icmp samesign ult i32 %20, 1012
  br i1 %24, label %25, label %28

25:
  %26 = phi i1 [ %18, %13 ], [ true, %23 ]
  %27 = zext i1 %26 to i64
  br label %37

28:
  %29 = shl nuw nsw i64 %5, 2
  %30 = or disjoint i64 %29, 18014398509481984
  %31 = zext nneg i32 %21 to i64
  %32 = lshr i64 %30, %31
  %33 = shl i64 %32, %31
  %34 = icmp ne i64 %33, %30
  %35 = zext i1 %34 to i64
  %36 = or i64 %32, %35
  br label %37

37:
  %38 = phi i64 [ %27, %25 ], [ %36, %28 ]
  %39 = trunc i64 %38 to i32
  %40 = lshr i32 %39, 2
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i64
  %44 = add nuw nsw i64 %38, %43
  %45 = lshr i64 %44, 2
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %49

47:
  %48 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %69

49:
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 true)
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = shl i64 %45, %50
  %53 = sub nuw nsw i32 1085, %51
  %54 = trunc i64 %52 to i32
  %55 = and i32 %54, 2046
  %56 = zext nneg i32 %53 to i64
  %57 = shl nuw nsw i64 %56, 52
  %58 = lshr i64 %52, 11
  %59 = trunc i64 %58 to i32
  %60 = and i32 %59, 1
  %61 = or disjoint i32 %60, %55
  %62 = icmp samesign ugt i32 %61, 1024
  %63 = zext i1 %62 to i64
  %64 = and i64 %2, -9223372036854775808
  %65 = or disjoint i64 %58, %64
  %66 = add nuw nsw i64 %65, %57
  %67 = add nuw nsw i64 %66, %63
  %68 = bitcast i64 %67 to double
  br label %69

69:
  %70 = phi double [ %0, %19 ], [ %48, %47 ], [ %68, %49 ]
  %71 = fptosi double %70 to i64
  ret i64 %71
}

define weak dso_local noundef double @modf(double noundef %0, ptr noundef writeonly captures(none) initializes((0, 8)) %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = and i64 %4, 2047
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %21, label %7

7:
  %8 = trunc nuw nsw i64 %5 to i32
  %9 = sub nuw nsw i32 1075, %8
  %10 = icmp samesign ugt i32 %8, 1074
  br i1 %10, label %43, label %11

11:
  %12 = icmp samesign ult i32 %8, 1012
  br i1 %12, label %21, label %13

13:
  %14 = shl i64 %3, 2
  %15 = and i64 %14, 18014398509481980
  %16 = or disjoint i64 %15, 18014398509481984
  %17 = zext nneg i32 %9 to i64
  %18 = lshr i64 %16, %17
  %19 = lshr i64 %18, 2
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = tail call double @llvm.copysign.f64(double 0.000000e+00, double %0)
  br label %43

23:
  %24 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %19, i1 true)
  %25 = trunc nuw nsw i64 %24 to i32
  %26 = shl i64 %19, %24
  %27 = sub nuw nsw i32 1085, %25
  %28 = trunc i64 %26 to i32
  %29 = and i32 %28, 2046
  %30 = zext nneg i32 %27 to i64
  %31 = shl nuw nsw i64 %30, 52
  %32 = lshr i64 %26, 11
  %33 = trunc i64 %32 to i32
  %34 = and i32 %33, 1
  %35 = or disjoint i32 %34, %29
  %36 = icmp samesign ugt i32 %35, 1024
  %37 = zext i1 %36 to i64
  %38 = and i64 %3, -9223372036854775808
  %39 = or disjoint i64 %32, %38
  %40 = add nuw nsw i64 %39, %31
  %41 = add nuw nsw i64 %40, %37
  %42 = bitcast i64 %41 to double
  br label %43

43:
  %44 = phi double [ %0, %7 ], [ %22, %21 ], [ %42, %23 ]
  store double %44, ptr %1, align 8
  %45 = and i64 %3, 9223372036854775807
  %46 = icmp eq i64 %45, 9218868437227405312
  %47 = fsub double %0, %44
  %48 = bitcast double %47 to i64
  %49 = and i64 %48, 9223372036854775807
  %50 = select i1 %46, i64 0, i64 %49
  %51 = bitcast i64 %50 to double
  %52 = tail call noundef double @llvm.copysign.f64(double %51, double %0)
  ret double %52
}

define weak dso_local double @frexp(double noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #1 {
  store i32 0, ptr %1, align 4
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ne i64 %4, 0
  %6 = and i64 %3, 9218868437227405312
  %7 = icmp ne i64 %6, 9218868437227405312
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %56

9:
  %10 = lshr i64 %3, 52
  %11 = and i64 %10, 2047
  %12 = and i64 %3, 4503599627370495
  %13 = icmp eq i64 %11, 0
  br i1 %13, label %19, label %14

14:
  %15 = trunc nuw nsw i64 %11 to i32
  %16 = or disjoint i64 %12, 4503599627370496
  %17 = add nsw i32 %15, -1022
  store i32 %17, ptr %1, align 4
  %18 = icmp slt i64 %3, 0
  br label %34

19:
  %20 = icmp eq i64 %12, 0
  br i1 %20, label %25, label %21

21:
  %22 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %12, i1 true)
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = add nsw i32 %23, -11
  br label %25

25:
  %26 = phi i32 [ %24, %21 ], [ 53, %19 ]
  %27 = zext nneg i32 %26 to i64
  %28 = shl i64 %12, %27
  %29 = sub nuw nsw i32 -1021, %26
  store i32 %29, ptr %1, align 4
  %30 = icmp slt i64 %3, 0
  %31 = icmp eq i64 %28, 0
  br i1 %31, label %32, label %34

32:
  %33 = select i1 %30, double -0.000000e+00, double 0.000000e+00
  br label %56

34:
  %35 = phi i1 [ %18, %14 ], [ %30, %25 ]
  %36 = phi i64 [ %16, %14 ], [ %28, %25 ]
  %37 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %36, i1 true)
  %38 = trunc nuw nsw i64 %37 to i32
  %39 = shl i64 %36, %37
  %40 = sub nuw nsw i32 1032, %38
  %41 = trunc i64 %39 to i32
  %42 = and i32 %41, 2047
  %43 = zext nneg i32 %40 to i64
  %44 = shl nuw nsw i64 %43, 52
  %45 = lshr i64 %39, 11
  %46 = trunc i64 %45 to i32
  %47 = and i32 %46, 1
  %48 = add nuw nsw i32 %47, %42
  %49 = icmp samesign ugt i32 %48, 1024
  %50 = zext i1 %49 to i64
  %51 = select i1 %35, i64 -9223372036854775808, i64 0
  %52 = or disjoint i64 %45, %51
  %53 = add nuw nsw i64 %52, %44
  %54 = add nuw nsw i64 %53, %50
  %55 = bitcast i64 %54 to double
  br label %56

56:
  %57 = phi double [ %0, %2 ], [ %55, %34 ], [ %33, %32 ]
  ret double %57
}

define internal fastcc double @pack_df(i1 noundef zeroext %0, i64 noundef %1, i32 noundef %2) unnamed_addr #0 {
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

define weak dso_local double @ldexp(double noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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
  %33 = phi i64 [ %13, %11 ], [ %25, %22 ]
  %34 = phi i32 [ %14, %11 ], [ %26, %22 ]
  %35 = tail call i32 @llvm.smax.i32(i32 %1, i32 -4094)
  %36 = tail call i32 @llvm.smin.i32(i32 %35, i32 4094)
  %37 = add nsw i32 %34, %36
  %38 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 true)
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = shl i64 %33, %38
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

define weak dso_local double @scalbn(double noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call double @ldexp(double noundef %0, i32 noundef %1) #7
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
  %35 = phi i64 [ %32, %29 ], [ %21, %19 ]
  %36 = phi i32 [ %33, %29 ], [ %22, %19 ]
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
  %57 = phi i32 [ %55, %51 ], [ %44, %41 ]
  %58 = phi i64 [ %54, %51 ], [ %43, %41 ]
  %59 = icmp ult i64 %35, %58
  %60 = select i1 %59, i64 0, i64 %58
  %61 = sub nuw i64 %35, %60
  %62 = icmp eq i32 %36, %57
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
  %75 = sub nsw i32 %57, %73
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
  %116 = add nsw i32 %115, -1
  %117 = shl i64 %114, 1
  %118 = icmp ult i64 %117, %58
  %119 = select i1 %118, i64 0, i64 %58
  %120 = sub nuw i64 %117, %119
  %121 = icmp eq i32 %116, %57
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
  br label %164

20:
  %21 = bitcast double %2 to i64
  %22 = and i64 %21, 9218868437227405312
  %23 = icmp eq i64 %22, 9218868437227405312
  br i1 %23, label %164, label %24

24:
  %25 = and i64 %21, 9223372036854775807
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %29

27:
  %28 = fmul double %0, %1
  br label %164

29:
  %30 = lshr i64 %4, 52
  %31 = and i64 %30, 2047
  %32 = and i64 %4, 4503599627370495
  %33 = icmp eq i64 %31, 0
  br i1 %33, label %38, label %34

34:
  %35 = trunc nuw nsw i64 %31 to i32
  %36 = or disjoint i64 %32, 4503599627370496
  %37 = add nsw i32 %35, -1075
  br label %49

38:
  %39 = icmp eq i64 %32, 0
  br i1 %39, label %44, label %40

40:
  %41 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %32, i1 true)
  %42 = trunc nuw nsw i64 %41 to i32
  %43 = add nsw i32 %42, -11
  br label %44

44:
  %45 = phi i32 [ %43, %40 ], [ 53, %38 ]
  %46 = zext nneg i32 %45 to i64
  %47 = shl i64 %32, %46
  %48 = sub nuw nsw i32 -1074, %45
  br label %49

49:
  %50 = phi i64 [ %47, %44 ], [ %36, %34 ]
  %51 = phi i32 [ %48, %44 ], [ %37, %34 ]
  %52 = lshr i64 %8, 52
  %53 = and i64 %52, 2047
  %54 = and i64 %8, 4503599627370495
  %55 = icmp eq i64 %53, 0
  br i1 %55, label %60, label %56

56:
  %57 = trunc nuw nsw i64 %53 to i32
  %58 = or disjoint i64 %54, 4503599627370496
  %59 = add nsw i32 %57, -1075
  br label %71

60:
  %61 = icmp eq i64 %54, 0
  br i1 %61, label %66, label %62

62:
  %63 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %54, i1 true)
  %64 = trunc nuw nsw i64 %63 to i32
  %65 = add nsw i32 %64, -11
  br label %66

66:
  %67 = phi i32 [ %65, %62 ], [ 53, %60 ]
  %68 = zext nneg i32 %67 to i64
  %69 = shl i64 %54, %68
  %70 = sub nuw nsw i32 -1074, %67
  br label %71

71:
  %72 = phi i32 [ %70, %66 ], [ %59, %56 ]
  %73 = phi i64 [ %69, %66 ], [ %58, %56 ]
  %74 = lshr i64 %21, 52
  %75 = and i64 %74, 2047
  %76 = and i64 %21, 4503599627370495
  %77 = icmp eq i64 %75, 0
  br i1 %77, label %82, label %78

78:
  %79 = trunc nuw nsw i64 %75 to i32
  %80 = or disjoint i64 %76, 4503599627370496
  %81 = add nsw i32 %79, -1075
  br label %93

82:
  %83 = icmp eq i64 %76, 0
  br i1 %83, label %88, label %84

84:
  %85 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %76, i1 true)
  %86 = trunc nuw nsw i64 %85 to i32
  %87 = add nsw i32 %86, -11
  br label %88

88:
  %89 = phi i32 [ %87, %84 ], [ 53, %82 ]
  %90 = zext nneg i32 %89 to i64
  %91 = shl i64 %76, %90
  %92 = sub nuw nsw i32 -1074, %89
  br label %93

93:
  %94 = phi i32 [ %92, %88 ], [ %81, %78 ]
  %95 = phi i64 [ %91, %88 ], [ %80, %78 ]
  %96 = zext i64 %50 to i128
  %97 = zext i64 %73 to i128
  %98 = shl nuw nsw i128 %96, 4
  %99 = mul i128 %98, %97
  %100 = zext i64 %95 to i128
  %101 = shl nuw nsw i128 %100, 57
  %102 = add nsw i32 %51, -4
  %103 = add nsw i32 %102, %72
  %104 = add nsw i32 %94, -57
  %105 = tail call i32 @llvm.smax.i32(i32 %103, i32 %104)
  %106 = sub nsw i32 %105, %103
  %107 = icmp ugt i32 %106, 127
  br i1 %107, label %108, label %111

108:
  %109 = icmp ne i128 %99, 0
  %110 = zext i1 %109 to i128
  br label %118

111:
  %112 = zext nneg i32 %106 to i128
  %113 = lshr i128 %99, %112
  %114 = shl i128 %113, %112
  %115 = icmp ne i128 %114, %99
  %116 = zext i1 %115 to i128
  %117 = or i128 %113, %116
  br label %118

118:
  %119 = phi i128 [ %110, %108 ], [ %117, %111 ]
  %120 = sub nsw i32 %105, %104
  %121 = icmp ugt i32 %120, 127
  br i1 %121, label %122, label %125

122:
  %123 = icmp ne i64 %95, 0
  %124 = zext i1 %123 to i128
  br label %132

125:
  %126 = zext nneg i32 %120 to i128
  %127 = lshr i128 %101, %126
  %128 = shl i128 %127, %126
  %129 = icmp ne i128 %128, %101
  %130 = zext i1 %129 to i128
  %131 = or i128 %127, %130
  br label %132

132:
  %133 = phi i128 [ %124, %122 ], [ %131, %125 ]
  %134 = xor i64 %8, %4
  %135 = icmp slt i64 %134, 0
  %136 = add i128 %133, %119
  %137 = xor i64 %134, %21
  %138 = icmp slt i64 %137, 0
  br i1 %138, label %139, label %148

139:
  %140 = icmp ugt i128 %119, %133
  %141 = sub nuw i128 %119, %133
  %142 = sub nuw nsw i128 %133, %119
  %143 = select i1 %140, i128 %141, i128 %142
  %144 = icmp ne i128 %143, 0
  %145 = xor i1 %135, %140
  %146 = xor i1 %145, true
  %147 = and i1 %144, %146
  br label %148

148:
  %149 = phi i128 [ %143, %139 ], [ %136, %132 ]
  %150 = phi i1 [ %147, %139 ], [ %135, %132 ]
  %151 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %149, i1 false)
  %152 = trunc nuw nsw i128 %151 to i32
  %153 = sub nsw i32 64, %152
  %154 = tail call i32 @llvm.smax.i32(i32 %153, i32 0)
  %155 = zext nneg i32 %154 to i128
  %156 = lshr i128 %149, %155
  %157 = shl i128 %156, %155
  %158 = icmp ne i128 %157, %149
  %159 = zext i1 %158 to i128
  %160 = or i128 %156, %159
  %161 = trunc i128 %160 to i64
  %162 = add nsw i32 %154, %105
  %163 = tail call fastcc double @pack_df(i1 noundef zeroext %150, i64 noundef %161, i32 noundef %162) #7
  br label %164

164:
  %165 = phi double [ %19, %17 ], [ %28, %27 ], [ %163, %148 ], [ %2, %20 ]
  ret double %165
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
  %6 = fcmp olt fp128 %0, %1
  %7 = or i1 %6, %5
  br i1 %7, label %14, label %8

8:
  %9 = fcmp oeq fp128 %0, %1
  %10 = bitcast fp128 %0 to i128
  %11 = icmp slt i128 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %14, label %13

13:
  br label %14

14:
  %15 = phi fp128 [ %1, %13 ], [ %0, %8 ], [ %0, %2 ]
  ret fp128 %15
}

define weak dso_local noundef fp128 @fmaxl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  %6 = fcmp olt fp128 %1, %0
  %7 = or i1 %6, %5
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq fp128 %1, %0
  %10 = icmp slt i128 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %13, label %12

12:
  br label %13

13:
  %14 = phi fp128 [ %1, %12 ], [ %0, %8 ], [ %0, %2 ]
  ret fp128 %14
}

define weak dso_local noundef fp128 @fminimum_numl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  %6 = fcmp olt fp128 %0, %1
  %7 = or i1 %6, %5
  br i1 %7, label %14, label %8

8:
  %9 = fcmp oeq fp128 %0, %1
  %10 = bitcast fp128 %0 to i128
  %11 = icmp slt i128 %10, 0
  %12 = and i1 %9, %11
  br i1 %12, label %14, label %13

13:
  br label %14

14:
  %15 = phi fp128 [ %1, %13 ], [ %0, %8 ], [ %0, %2 ]
  ret fp128 %15
}

define weak dso_local noundef fp128 @fmaximum_numl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  %6 = fcmp olt fp128 %1, %0
  %7 = or i1 %6, %5
  br i1 %7, label %13, label %8

8:
  %9 = fcmp oeq fp128 %1, %0
  %10 = icmp slt i128 %3, 0
  %11 = and i1 %9, %10
  br i1 %11, label %13, label %12

12:
  br label %13

13:
  %14 = phi fp128 [ %1, %12 ], [ %0, %8 ], [ %0, %2 ]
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
  br i1 %13, label %19, label %14

14:
  %15 = fcmp oeq fp128 %0, %1
  %16 = icmp slt i128 %3, 0
  %17 = and i1 %15, %16
  br i1 %17, label %19, label %18

18:
  br label %19

19:
  %20 = phi fp128 [ %11, %10 ], [ %1, %18 ], [ %0, %14 ], [ %0, %12 ]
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
  br i1 %13, label %19, label %14

14:
  %15 = fcmp oeq fp128 %1, %0
  %16 = icmp slt i128 %7, 0
  %17 = and i1 %15, %16
  br i1 %17, label %19, label %18

18:
  br label %19

19:
  %20 = phi fp128 [ %11, %10 ], [ %1, %18 ], [ %0, %14 ], [ %0, %12 ]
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

define internal fastcc fp128 @to_integer_tf(fp128 noundef %0, i32 noundef range(i32 0, 4) %1) unnamed_addr #0 {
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
  %5 = tail call fastcc fp128 @to_integer_tf(fp128 noundef %0, i32 noundef %4) #7
  ret fp128 %5
}

define weak dso_local fp128 @ceill(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = icmp sgt i128 %2, -1
  %4 = zext i1 %3 to i32
  %5 = tail call fastcc fp128 @to_integer_tf(fp128 noundef %0, i32 noundef %4) #7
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

define weak dso_local i32 @lroundl(fp128 noundef %0) local_unnamed_addr #0 {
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
  %45 = fptosi fp128 %44 to i32
  ret i32 %45
}

define weak dso_local i32 @lrintl(fp128 noundef %0) local_unnamed_addr #0 {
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
  %71 = fptosi fp128 %70 to i32
  ret i32 %71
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

define internal fastcc fp128 @pack_tf(i1 noundef zeroext %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, i32 noundef %2) unnamed_addr #5 {
  %4 = load i128, ptr %1, align 8
  %5 = icmp eq i128 %4, 0
  br i1 %5, label %6, label %8

6:
  %7 = select i1 %0, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %50

8:
  %9 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %4, i1 true)
  %10 = trunc nuw nsw i128 %9 to i32
  %11 = shl i128 %4, %9
  %12 = sub nsw i32 %2, %10
  %13 = icmp sgt i32 %12, 16256
  br i1 %13, label %14, label %16

14:
  %15 = select i1 %0, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %50

16:
  %17 = add nsw i32 %12, 16509
  %18 = icmp slt i32 %12, -16509
  br i1 %18, label %19, label %32

19:
  %20 = icmp samesign ult i32 %12, -16636
  br i1 %20, label %21, label %24

21:
  %22 = icmp ne i128 %11, 0
  %23 = zext i1 %22 to i128
  br label %32

24:
  %25 = sub nuw nsw i32 -16509, %12
  %26 = zext nneg i32 %25 to i128
  %27 = lshr i128 %11, %26
  %28 = shl i128 %27, %26
  %29 = icmp ne i128 %28, %11
  %30 = zext i1 %29 to i128
  %31 = or i128 %27, %30
  br label %32

32:
  %33 = phi i32 [ %17, %16 ], [ 0, %24 ], [ 0, %21 ]
  %34 = phi i128 [ %11, %16 ], [ %31, %24 ], [ %23, %21 ]
  %35 = trunc i128 %34 to i32
  %36 = and i32 %35, 32767
  %37 = zext nneg i32 %33 to i128
  %38 = shl nuw nsw i128 %37, 112
  %39 = lshr i128 %34, 15
  %40 = trunc i128 %39 to i32
  %41 = and i32 %40, 1
  %42 = add nuw nsw i32 %41, %36
  %43 = icmp samesign ugt i32 %42, 16384
  %44 = zext i1 %43 to i128
  %45 = select i1 %0, i128 -170141183460469231731687303715884105728, i128 0
  %46 = or disjoint i128 %39, %45
  %47 = add nuw nsw i128 %46, %38
  %48 = add nuw nsw i128 %47, %44
  %49 = bitcast i128 %48 to fp128
  br label %50

50:
  %51 = phi fp128 [ %7, %6 ], [ %15, %14 ], [ %49, %32 ]
  ret fp128 %51
}

define weak dso_local fp128 @ldexpl(fp128 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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
  %33 = phi i32 [ %14, %11 ], [ %26, %22 ]
  %34 = phi i128 [ %13, %11 ], [ %25, %22 ]
  %35 = tail call i32 @llvm.smax.i32(i32 %1, i32 -65534)
  %36 = tail call i32 @llvm.smin.i32(i32 %35, i32 65534)
  %37 = add nsw i32 %33, %36
  %38 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %34, i1 true)
  %39 = trunc nuw nsw i128 %38 to i32
  %40 = shl i128 %34, %38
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

define weak dso_local fp128 @scalbnl(fp128 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call fp128 @ldexpl(fp128 noundef %0, i32 noundef %1) #7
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
  %4 = alloca i128, align 8
  %5 = bitcast fp128 %0 to i128
  %6 = and i128 %5, 170135991163610696904058773219554885632
  %7 = icmp eq i128 %6, 170135991163610696904058773219554885632
  br i1 %7, label %18, label %8

8:
  %9 = bitcast fp128 %1 to i128
  %10 = and i128 %9, 170135991163610696904058773219554885632
  %11 = icmp eq i128 %10, 170135991163610696904058773219554885632
  %12 = and i128 %5, 170141183460469231731687303715884105727
  %13 = icmp eq i128 %12, 0
  %14 = or i1 %13, %11
  %15 = and i128 %9, 170141183460469231731687303715884105727
  %16 = icmp eq i128 %15, 0
  %17 = or i1 %16, %14
  br i1 %17, label %18, label %21

18:
  %19 = fmul fp128 %0, %1
  %20 = fadd fp128 %19, %2
  br label %165

21:
  %22 = bitcast fp128 %2 to i128
  %23 = and i128 %22, 170135991163610696904058773219554885632
  %24 = icmp eq i128 %23, 170135991163610696904058773219554885632
  br i1 %24, label %165, label %25

25:
  %26 = and i128 %22, 170141183460469231731687303715884105727
  %27 = icmp eq i128 %26, 0
  br i1 %27, label %28, label %30

28:
  %29 = fmul fp128 %0, %1
  br label %165

30:
  %31 = lshr i128 %5, 112
  %32 = and i128 %31, 32767
  %33 = and i128 %5, 5192296858534827628530496329220095
  %34 = icmp eq i128 %32, 0
  br i1 %34, label %39, label %35

35:
  %36 = trunc nuw nsw i128 %32 to i32
  %37 = or disjoint i128 %33, 5192296858534827628530496329220096
  %38 = add nsw i32 %36, -16495
  br label %50

39:
  %40 = icmp eq i128 %33, 0
  br i1 %40, label %45, label %41

41:
  %42 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %33, i1 true)
  %43 = trunc nuw nsw i128 %42 to i32
  %44 = add nsw i32 %43, -15
  br label %45

45:
  %46 = phi i32 [ %44, %41 ], [ 113, %39 ]
  %47 = zext nneg i32 %46 to i128
  %48 = shl i128 %33, %47
  %49 = sub nuw nsw i32 -16494, %46
  br label %50

50:
  %51 = phi i128 [ %48, %45 ], [ %37, %35 ]
  %52 = phi i32 [ %49, %45 ], [ %38, %35 ]
  %53 = lshr i128 %9, 112
  %54 = and i128 %53, 32767
  %55 = and i128 %9, 5192296858534827628530496329220095
  %56 = icmp eq i128 %54, 0
  br i1 %56, label %61, label %57

57:
  %58 = trunc nuw nsw i128 %54 to i32
  %59 = or disjoint i128 %55, 5192296858534827628530496329220096
  %60 = add nsw i32 %58, -16495
  br label %72

61:
  %62 = icmp eq i128 %55, 0
  br i1 %62, label %67, label %63

63:
  %64 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %55, i1 true)
  %65 = trunc nuw nsw i128 %64 to i32
  %66 = add nsw i32 %65, -15
  br label %67

67:
  %68 = phi i32 [ %66, %63 ], [ 113, %61 ]
  %69 = zext nneg i32 %68 to i128
  %70 = shl i128 %55, %69
  %71 = sub nuw nsw i32 -16494, %68
  br label %72

72:
  %73 = phi i32 [ %71, %67 ], [ %60, %57 ]
  %74 = phi i128 [ %70, %67 ], [ %59, %57 ]
  %75 = lshr i128 %22, 112
  %76 = and i128 %75, 32767
  %77 = and i128 %22, 5192296858534827628530496329220095
  %78 = icmp eq i128 %76, 0
  br i1 %78, label %83, label %79

79:
  %80 = trunc nuw nsw i128 %76 to i32
  %81 = or disjoint i128 %77, 5192296858534827628530496329220096
  %82 = add nsw i32 %80, -16495
  br label %94

83:
  %84 = icmp eq i128 %77, 0
  br i1 %84, label %89, label %85

85:
  %86 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %77, i1 true)
  %87 = trunc nuw nsw i128 %86 to i32
  %88 = add nsw i32 %87, -15
  br label %89

89:
  %90 = phi i32 [ %88, %85 ], [ 113, %83 ]
  %91 = zext nneg i32 %90 to i128
  %92 = shl i128 %77, %91
  %93 = sub nuw nsw i32 -16494, %90
  br label %94

94:
  %95 = phi i32 [ %93, %89 ], [ %82, %79 ]
  %96 = phi i128 [ %92, %89 ], [ %81, %79 ]
  %97 = zext i128 %51 to i256
  %98 = zext i128 %74 to i256
  %99 = shl nuw nsw i256 %97, 4
  %100 = mul i256 %99, %98
  %101 = zext i128 %96 to i256
  %102 = shl nuw nsw i256 %101, 117
  %103 = add nsw i32 %52, -4
  %104 = add nsw i32 %103, %73
  %105 = add nsw i32 %95, -117
  %106 = tail call i32 @llvm.smax.i32(i32 %104, i32 %105)
  %107 = sub nsw i32 %106, %104
  %108 = icmp ugt i32 %107, 255
  br i1 %108, label %109, label %112

109:
  %110 = icmp ne i256 %100, 0
  %111 = zext i1 %110 to i256
  br label %119

112:
  %113 = zext nneg i32 %107 to i256
  %114 = lshr i256 %100, %113
  %115 = shl i256 %114, %113
  %116 = icmp ne i256 %115, %100
  %117 = zext i1 %116 to i256
  %118 = or i256 %114, %117
  br label %119

119:
  %120 = phi i256 [ %111, %109 ], [ %118, %112 ]
  %121 = sub nsw i32 %106, %105
  %122 = icmp ugt i32 %121, 255
  br i1 %122, label %123, label %126

123:
  %124 = icmp ne i128 %96, 0
  %125 = zext i1 %124 to i256
  br label %133

126:
  %127 = zext nneg i32 %121 to i256
  %128 = lshr i256 %102, %127
  %129 = shl i256 %128, %127
  %130 = icmp ne i256 %129, %102
  %131 = zext i1 %130 to i256
  %132 = or i256 %128, %131
  br label %133

133:
  %134 = phi i256 [ %125, %123 ], [ %132, %126 ]
  %135 = xor i128 %9, %5
  %136 = icmp slt i128 %135, 0
  %137 = add i256 %134, %120
  %138 = xor i128 %135, %22
  %139 = icmp slt i128 %138, 0
  br i1 %139, label %140, label %149

140:
  %141 = icmp ugt i256 %120, %134
  %142 = sub nuw i256 %120, %134
  %143 = sub nuw nsw i256 %134, %120
  %144 = select i1 %141, i256 %142, i256 %143
  %145 = icmp ne i256 %144, 0
  %146 = xor i1 %136, %141
  %147 = xor i1 %146, true
  %148 = and i1 %145, %147
  br label %149

149:
  %150 = phi i256 [ %144, %140 ], [ %137, %133 ]
  %151 = phi i1 [ %148, %140 ], [ %136, %133 ]
  %152 = tail call range(i256 0, 257) i256 @llvm.ctlz.i256(i256 %150, i1 false)
  %153 = trunc nuw nsw i256 %152 to i32
  %154 = sub nsw i32 128, %153
  %155 = tail call i32 @llvm.smax.i32(i32 %154, i32 0)
  %156 = zext nneg i32 %155 to i256
  %157 = lshr i256 %150, %156
  %158 = shl i256 %157, %156
  %159 = icmp ne i256 %158, %150
  %160 = zext i1 %159 to i256
  %161 = or i256 %157, %160
  %162 = trunc i256 %161 to i128
  %163 = add nsw i32 %155, %106
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #8
  store i128 %162, ptr %4, align 8
  %164 = call fastcc fp128 @pack_tf(i1 noundef zeroext %151, ptr dead_on_return noundef %4, i32 noundef %163) #7
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #8
  br label %165

165:
  %166 = phi fp128 [ %20, %18 ], [ %29, %28 ], [ %164, %149 ], [ %2, %21 ]
  ret fp128 %166
}

declare i256 @llvm.ctlz.i256(i256, i1 immarg) #4

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #4

declare i32 @llvm.smin.i32(i32, i32) #6

declare i32 @llvm.smax.i32(i32, i32) #6

declare float @llvm.copysign.f32(float, float) #6

declare double @llvm.copysign.f64(double, double) #6

declare fp128 @llvm.copysign.f128(fp128, fp128) #6

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #8 = { nounwind }

