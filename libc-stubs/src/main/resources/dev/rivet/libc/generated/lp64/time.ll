; Generated from time.c by libc-stubs/generate. Do not edit.
source_filename = "time.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32, i64, ptr }

@.str = private unnamed_addr constant [4 x i8] c"GMT\00", align 1
@gmtime.date = internal global %struct.tm zeroinitializer, align 8
@asctime.text = internal global [40 x i8] zeroinitializer, align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%c\0A\00", align 1
@format_part.days = internal constant [7 x [10 x i8]] [[10 x i8] c"Sunday\00\00\00\00", [10 x i8] c"Monday\00\00\00\00", [10 x i8] c"Tuesday\00\00\00", [10 x i8] c"Wednesday\00", [10 x i8] c"Thursday\00\00", [10 x i8] c"Friday\00\00\00\00", [10 x i8] c"Saturday\00\00"], align 1
@format_part.months = internal constant [12 x [10 x i8]] [[10 x i8] c"January\00\00\00", [10 x i8] c"February\00\00", [10 x i8] c"March\00\00\00\00\00", [10 x i8] c"April\00\00\00\00\00", [10 x i8] c"May\00\00\00\00\00\00\00", [10 x i8] c"June\00\00\00\00\00\00", [10 x i8] c"July\00\00\00\00\00\00", [10 x i8] c"August\00\00\00\00", [10 x i8] c"September\00", [10 x i8] c"October\00\00\00", [10 x i8] c"November\00\00", [10 x i8] c"December\00\00"], align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"%.3s\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@.str.4 = private unnamed_addr constant [15 x i8] c"%a %b %e %T %Y\00", align 1
@.str.5 = private unnamed_addr constant [5 x i8] c"%02d\00", align 1
@.str.6 = private unnamed_addr constant [9 x i8] c"%m/%d/%y\00", align 1
@.str.7 = private unnamed_addr constant [4 x i8] c"%2d\00", align 1
@.str.8 = private unnamed_addr constant [9 x i8] c"%Y-%m-%d\00", align 1
@.str.9 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@.str.10 = private unnamed_addr constant [5 x i8] c"%03d\00", align 1
@.str.11 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.12 = private unnamed_addr constant [3 x i8] c"AM\00", align 1
@.str.13 = private unnamed_addr constant [3 x i8] c"PM\00", align 1
@.str.14 = private unnamed_addr constant [12 x i8] c"%I:%M:%S %p\00", align 1
@.str.15 = private unnamed_addr constant [6 x i8] c"%H:%M\00", align 1
@.str.16 = private unnamed_addr constant [2 x i8] c"\09\00", align 1
@.str.17 = private unnamed_addr constant [9 x i8] c"%H:%M:%S\00", align 1
@.str.18 = private unnamed_addr constant [6 x i8] c"+0000\00", align 1
@.str.19 = private unnamed_addr constant [3 x i8] c"%%\00", align 1
@.str.20 = private unnamed_addr constant [5 x i8] c"%%%c\00", align 1

@localtime = weak dso_local alias ptr (ptr), ptr @gmtime

define weak dso_local signext range(i32 -1, 1) i32 @clock_gettime(i32 noundef signext %0, ptr noundef writeonly captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = sext i32 %0 to i64
  %5 = ptrtoint ptr %3 to i64
  %6 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) %4, i64 noundef %5, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %7 = icmp ult i64 %6, -4095
  br i1 %7, label %12, label %8

8:
  %9 = trunc nsw i64 %6 to i32
  %10 = sub nsw i32 0, %9
  %11 = call ptr @__errno_location() #8
  store i32 %10, ptr %11, align 4
  br label %19

12:
  %13 = icmp eq i64 %6, 0
  br i1 %13, label %14, label %19

14:
  %15 = load i64, ptr %3, align 8
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %17 = load i64, ptr %16, align 8
  store i64 %15, ptr %1, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 %17, ptr %18, align 8
  br label %19

19:
  %20 = phi i32 [ 0, %14 ], [ -1, %12 ], [ -1, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret i32 %20
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local signext range(i32 0, 2) i32 @timespec_get(ptr noundef writeonly captures(none) %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  %4 = icmp eq i32 %1, 1
  br i1 %4, label %5, label %22

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %6 = ptrtoint ptr %3 to i64
  %7 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 0, i64 noundef %6, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %8 = icmp ult i64 %7, -4095
  br i1 %8, label %13, label %9

9:
  %10 = trunc nsw i64 %7 to i32
  %11 = sub nsw i32 0, %10
  %12 = call ptr @__errno_location() #8
  store i32 %11, ptr %12, align 4
  br label %20

13:
  %14 = icmp eq i64 %7, 0
  br i1 %14, label %15, label %20

15:
  %16 = load i64, ptr %3, align 8
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %18 = load i64, ptr %17, align 8
  store i64 %16, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %18, ptr %19, align 8
  br label %20

20:
  %21 = phi i32 [ 1, %15 ], [ 0, %13 ], [ 0, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  br label %22

22:
  %23 = phi i32 [ 0, %2 ], [ %21, %20 ]
  ret i32 %23
}

define weak dso_local noundef signext i32 @gettimeofday(ptr noundef writeonly captures(none) initializes((0, 16)) %0, ptr noundef readnone captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = ptrtoint ptr %3 to i64
  %5 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 0, i64 noundef %4, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %6 = icmp ult i64 %5, -4095
  br i1 %6, label %11, label %7

7:
  %8 = trunc nsw i64 %5 to i32
  %9 = sub nsw i32 0, %8
  %10 = call ptr @__errno_location() #8
  store i32 %9, ptr %10, align 4
  br label %18

11:
  %12 = icmp eq i64 %5, 0
  br i1 %12, label %13, label %18

13:
  %14 = load i64, ptr %3, align 8
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = sdiv i64 %16, 1000
  br label %18

18:
  %19 = phi i64 [ %17, %13 ], [ 0, %11 ], [ 0, %7 ]
  %20 = phi i64 [ %14, %13 ], [ -1, %11 ], [ -1, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  store i64 %20, ptr %0, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %19, ptr %21, align 8
  ret i32 0
}

define weak dso_local i64 @time(ptr noundef writeonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %3 = ptrtoint ptr %2 to i64
  %4 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 0, i64 noundef %3, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %5 = icmp ult i64 %4, -4095
  br i1 %5, label %10, label %6

6:
  %7 = trunc nsw i64 %4 to i32
  %8 = sub nsw i32 0, %7
  %9 = call ptr @__errno_location() #8
  store i32 %8, ptr %9, align 4
  br label %14

10:
  %11 = icmp eq i64 %4, 0
  %12 = load i64, ptr %2, align 8
  %13 = select i1 %11, i64 %12, i64 -1
  br label %14

14:
  %15 = phi i64 [ -1, %6 ], [ %13, %10 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  %16 = icmp eq ptr %0, null
  br i1 %16, label %18, label %17

17:
  store i64 %15, ptr %0, align 8
  br label %18

18:
  ret i64 %15
}

define weak dso_local i64 @clock() local_unnamed_addr #0 {
  %1 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #7
  %2 = ptrtoint ptr %1 to i64
  %3 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 2, i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %4 = icmp ult i64 %3, -4095
  br i1 %4, label %9, label %5

5:
  %6 = trunc nsw i64 %3 to i32
  %7 = sub nsw i32 0, %6
  %8 = call ptr @__errno_location() #8
  store i32 %7, ptr %8, align 4
  br label %17

9:
  %10 = icmp eq i64 %3, 0
  br i1 %10, label %11, label %17

11:
  %12 = load i64, ptr %1, align 8
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = mul nsw i64 %12, 1000000
  %16 = sdiv i64 %14, 1000
  br label %17

17:
  %18 = phi i64 [ %16, %11 ], [ 0, %9 ], [ 0, %5 ]
  %19 = phi i64 [ %15, %11 ], [ -1000000, %9 ], [ -1000000, %5 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #7
  %20 = add nsw i64 %19, %18
  ret i64 %20
}

define weak dso_local double @difftime(i64 noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = sub nsw i64 %0, %1
  %4 = sitofp i64 %3 to double
  ret double %4
}

define weak dso_local noundef ptr @gmtime_r(ptr noundef readonly captures(none) %0, ptr noundef returned writeonly captures(ret: address, provenance) %1) local_unnamed_addr #3 {
  %3 = load i64, ptr %0, align 8
  %4 = freeze i64 %3
  %5 = sdiv i64 %4, 86400
  %6 = mul i64 %5, 86400
  %7 = sub i64 %4, %6
  %8 = ashr i64 %7, 63
  %9 = add nsw i64 %8, %5
  %10 = freeze i64 %9
  %11 = mul nsw i64 %10, 4800
  %12 = sdiv i64 %11, 146097
  %13 = mul i64 %12, 146097
  %14 = sub i64 %11, %13
  %15 = ashr i64 %14, 63
  %16 = add nsw i64 %12, 841
  %17 = add nsw i64 %16, %15
  br label %18

18:
  %19 = phi i64 [ %17, %2 ], [ %56, %18 ]
  %20 = add nsw i64 %19, -2
  %21 = freeze i64 %20
  %22 = sdiv i64 %21, 12
  %23 = mul i64 %22, 12
  %24 = sub i64 %21, %23
  %25 = ashr i64 %24, 63
  %26 = add nsw i64 %25, %22
  %27 = mul i64 %26, -12
  %28 = add i64 %27, %20
  %29 = add nsw i64 %26, 1900
  %30 = freeze i64 %29
  %31 = sdiv i64 %30, 4
  %32 = mul i64 %31, 4
  %33 = sub i64 %30, %32
  %34 = ashr i64 %33, 63
  %35 = sdiv i64 %29, -100
  %36 = srem i64 %29, 100
  %37 = lshr i64 %36, 63
  %38 = freeze i64 %29
  %39 = sdiv i64 %38, 400
  %40 = mul i64 %39, 400
  %41 = sub i64 %38, %40
  %42 = ashr i64 %41, 63
  %43 = mul nsw i64 %29, 365
  %44 = mul nsw i64 %28, 153
  %45 = add nsw i64 %44, 2
  %46 = sdiv i64 %45, 5
  %47 = add nsw i64 %39, -719468
  %48 = add nsw i64 %47, %35
  %49 = add nsw i64 %48, %31
  %50 = add i64 %49, %43
  %51 = add i64 %50, %42
  %52 = add i64 %51, %37
  %53 = add i64 %52, %34
  %54 = add i64 %53, %46
  %55 = icmp sgt i64 %54, %10
  %56 = add nsw i64 %19, -1
  br i1 %55, label %18, label %57

57:
  %58 = mul i64 %10, 4294880896
  %59 = add i64 %58, %3
  %60 = trunc i64 %59 to i32
  %61 = freeze i64 %19
  %62 = sdiv i64 %61, 12
  %63 = mul i64 %62, 12
  %64 = sub i64 %61, %63
  %65 = ashr i64 %64, 63
  %66 = add nsw i64 %65, %62
  %67 = trunc i64 %66 to i32
  %68 = freeze i32 %60
  %69 = sdiv i32 %68, 60
  %70 = mul i32 %69, 60
  %71 = sub i32 %68, %70
  %72 = srem i32 %69, 60
  %73 = sdiv i32 %60, 3600
  %74 = sub nsw i64 %10, %54
  %75 = trunc i64 %74 to i32
  %76 = add i32 %75, 1
  %77 = shl i64 %66, 32
  %78 = ashr exact i64 %77, 32
  %79 = mul nsw i64 %78, 12
  %80 = sub nsw i64 %19, %79
  %81 = trunc i64 %80 to i32
  %82 = add i64 %10, 4
  %83 = srem i64 %82, 7
  %84 = add nsw i64 %83, 7
  %85 = icmp slt i64 %83, 0
  %86 = select i1 %85, i64 %84, i64 %83
  %87 = trunc nuw nsw i64 %86 to i32
  %88 = add nsw i64 %79, -2
  %89 = freeze i64 %88
  %90 = sdiv i64 %89, 12
  %91 = mul i64 %90, 12
  %92 = sub i64 %89, %91
  %93 = ashr i64 %92, 63
  %94 = add nsw i64 %93, %90
  %95 = mul nsw i64 %94, -12
  %96 = add nsw i64 %95, %88
  %97 = add nsw i64 %94, 1900
  %98 = sdiv i64 %97, -4
  %99 = srem i64 %97, 4
  %100 = lshr i64 %99, 63
  %101 = freeze i64 %97
  %102 = sdiv i64 %101, 100
  %103 = mul i64 %102, 100
  %104 = sub i64 %101, %103
  %105 = ashr i64 %104, 63
  %106 = sdiv i64 %97, -400
  %107 = srem i64 %97, 400
  %108 = lshr i64 %107, 63
  %109 = mul nsw i64 %97, -365
  %110 = mul nsw i64 %96, 153
  %111 = add nsw i64 %110, 2
  %112 = sdiv i64 %111, -5
  %113 = add i64 %10, 719468
  %114 = add i64 %113, %106
  %115 = add i64 %114, %102
  %116 = add i64 %115, %98
  %117 = add i64 %116, %109
  %118 = add i64 %117, %108
  %119 = add i64 %118, %105
  %120 = add i64 %119, %100
  %121 = add i64 %120, %112
  %122 = trunc i64 %121 to i32
  store i32 %71, ptr %1, align 8
  %123 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %72, ptr %123, align 4
  %124 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i32 %73, ptr %124, align 8
  %125 = getelementptr inbounds nuw i8, ptr %1, i64 12
  store i32 %76, ptr %125, align 4
  %126 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 %81, ptr %126, align 8
  %127 = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i32 %67, ptr %127, align 4
  %128 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i32 %87, ptr %128, align 8
  %129 = getelementptr inbounds nuw i8, ptr %1, i64 28
  store i32 %122, ptr %129, align 4
  %130 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i32 0, ptr %130, align 8
  %131 = getelementptr inbounds nuw i8, ptr %1, i64 36
  store i32 0, ptr %131, align 4
  %132 = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 0, ptr %132, align 8
  %133 = getelementptr inbounds nuw i8, ptr %1, i64 48
  store ptr @.str, ptr %133, align 8
  ret ptr %1
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

define weak dso_local noundef nonnull ptr @gmtime(ptr noundef readonly captures(none) %0) #5 {
  %2 = tail call ptr @gmtime_r(ptr noundef %0, ptr noundef nonnull @gmtime.date) #9
  ret ptr @gmtime.date
}

define weak dso_local range(i64 -221230484081241728, 221230479628786868) i64 @mktime(ptr noundef captures(none) %0) local_unnamed_addr #3 {
  %2 = alloca i64, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = mul nsw i64 %5, 12
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i32, ptr %7, align 8
  %9 = sext i32 %8 to i64
  %10 = add nsw i64 %9, -2
  %11 = add nsw i64 %10, %6
  %12 = freeze i64 %11
  %13 = sdiv i64 %12, 12
  %14 = mul i64 %13, 12
  %15 = sub i64 %12, %14
  %16 = ashr i64 %15, 63
  %17 = add nsw i64 %16, %13
  %18 = mul nsw i64 %17, -12
  %19 = add nsw i64 %18, %11
  %20 = add nsw i64 %17, 1900
  %21 = freeze i64 %20
  %22 = sdiv i64 %21, 4
  %23 = mul i64 %22, 4
  %24 = sub i64 %21, %23
  %25 = ashr i64 %24, 63
  %26 = sdiv i64 %20, -100
  %27 = srem i64 %20, 100
  %28 = lshr i64 %27, 63
  %29 = freeze i64 %20
  %30 = sdiv i64 %29, 400
  %31 = mul i64 %30, 400
  %32 = sub i64 %29, %31
  %33 = ashr i64 %32, 63
  %34 = mul nsw i64 %20, 365
  %35 = mul nsw i64 %19, 153
  %36 = add nsw i64 %35, 2
  %37 = sdiv i64 %36, 5
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %39 = load i32, ptr %38, align 4
  %40 = sext i32 %39 to i64
  %41 = add nsw i64 %40, -719468
  %42 = add nsw i64 %41, %30
  %43 = add nsw i64 %42, %26
  %44 = add nsw i64 %43, %22
  %45 = add nsw i64 %44, %34
  %46 = add nsw i64 %45, %33
  %47 = add nsw i64 %46, %28
  %48 = add nsw i64 %47, %25
  %49 = add nsw i64 %48, %37
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %50 = mul nsw i64 %49, 86400
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %52 = load i32, ptr %51, align 8
  %53 = sext i32 %52 to i64
  %54 = mul nsw i64 %53, 3600
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %56 = load i32, ptr %55, align 4
  %57 = sext i32 %56 to i64
  %58 = mul nsw i64 %57, 60
  %59 = load i32, ptr %0, align 8
  %60 = sext i32 %59 to i64
  %61 = add nsw i64 %54, -86400
  %62 = add nsw i64 %61, %58
  %63 = add nsw i64 %62, %60
  %64 = add nsw i64 %63, %50
  store i64 %64, ptr %2, align 8
  %65 = call ptr @gmtime_r(ptr noundef nonnull %2, ptr noundef nonnull %0) #9
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  ret i64 %64
}

define weak dso_local range(i64 0, -1) i64 @strftime(ptr noundef %0, i64 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca i64, align 8
  %6 = alloca %struct.tm, align 8
  %7 = alloca i64, align 8
  %8 = alloca %struct.tm, align 8
  %9 = alloca i64, align 8
  %10 = alloca %struct.tm, align 8
  %11 = alloca [80 x i8], align 1
  %12 = load i8, ptr %2, align 1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %336, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 28
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %22 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %23 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 12
  br label %25

25:
  %26 = phi i64 [ 0, %14 ], [ %328, %330 ]
  %27 = phi ptr [ %2, %14 ], [ %333, %330 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #7
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(80) %11, i8 0, i64 80, i1 false)
  %28 = load i8, ptr %27, align 1
  store i8 %28, ptr %11, align 1
  %29 = icmp eq i8 %28, 37
  br i1 %29, label %30, label %325

30:
  %31 = getelementptr inbounds nuw i8, ptr %27, i64 1
  %32 = load i8, ptr %31, align 1
  switch i8 %32, label %40 [
    i8 0, label %325
    i8 69, label %33
    i8 79, label %33
  ]

33:
  %34 = getelementptr inbounds nuw i8, ptr %27, i64 2
  %35 = load i8, ptr %34, align 1
  %36 = icmp eq i8 %35, 0
  %37 = select i1 %36, ptr %27, ptr %31
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 1
  %39 = load i8, ptr %38, align 1
  br label %40

40:
  %41 = phi i8 [ %32, %30 ], [ %39, %33 ]
  %42 = phi ptr [ %27, %30 ], [ %37, %33 ]
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 1
  %44 = load i32, ptr %15, align 4
  %45 = add nsw i32 %44, 1900
  switch i8 %41, label %319 [
    i8 97, label %46
    i8 65, label %51
    i8 98, label %56
    i8 104, label %56
    i8 66, label %61
    i8 99, label %66
    i8 67, label %69
    i8 100, label %72
    i8 68, label %75
    i8 120, label %75
    i8 101, label %78
    i8 70, label %81
    i8 103, label %84
    i8 71, label %137
    i8 72, label %189
    i8 73, label %192
    i8 106, label %198
    i8 109, label %202
    i8 77, label %206
    i8 110, label %209
    i8 112, label %211
    i8 114, label %216
    i8 82, label %219
    i8 83, label %222
    i8 116, label %225
    i8 84, label %227
    i8 88, label %227
    i8 117, label %230
    i8 85, label %236
    i8 86, label %243
    i8 119, label %296
    i8 87, label %299
    i8 121, label %308
    i8 89, label %311
    i8 122, label %313
    i8 90, label %315
    i8 37, label %317
  ]

46:
  %47 = load i32, ptr %17, align 8
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds [10 x i8], ptr @format_part.days, i64 %48
  %50 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.2, ptr noundef nonnull %49) #8
  br label %322

51:
  %52 = load i32, ptr %17, align 8
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds [10 x i8], ptr @format_part.days, i64 %53
  %55 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.3, ptr noundef nonnull %54) #8
  br label %322

56:
  %57 = load i32, ptr %21, align 8
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds [10 x i8], ptr @format_part.months, i64 %58
  %60 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.2, ptr noundef nonnull %59) #8
  br label %322

61:
  %62 = load i32, ptr %21, align 8
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds [10 x i8], ptr @format_part.months, i64 %63
  %65 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.3, ptr noundef nonnull %64) #8
  br label %322

66:
  %67 = call i64 @strftime(ptr noundef nonnull %11, i64 noundef 80, ptr noundef nonnull @.str.4, ptr noundef nonnull %3) #9
  %68 = trunc i64 %67 to i32
  br label %322

69:
  %70 = sdiv i32 %45, 100
  %71 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %70) #8
  br label %322

72:
  %73 = load i32, ptr %24, align 4
  %74 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %73) #8
  br label %322

75:
  %76 = call i64 @strftime(ptr noundef nonnull %11, i64 noundef 80, ptr noundef nonnull @.str.6, ptr noundef nonnull %3) #9
  %77 = trunc i64 %76 to i32
  br label %322

78:
  %79 = load i32, ptr %24, align 4
  %80 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.7, i32 noundef signext %79) #8
  br label %322

81:
  %82 = call i64 @strftime(ptr noundef nonnull %11, i64 noundef 80, ptr noundef nonnull @.str.8, ptr noundef nonnull %3) #9
  %83 = trunc i64 %82 to i32
  br label %322

84:
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  %85 = sext i32 %44 to i64
  %86 = mul nsw i64 %85, 12
  %87 = add nsw i64 %86, -2
  %88 = freeze i64 %87
  %89 = sdiv i64 %88, 12
  %90 = mul i64 %89, 12
  %91 = sub i64 %88, %90
  %92 = ashr i64 %91, 63
  %93 = add nsw i64 %92, %89
  %94 = mul nsw i64 %93, -12
  %95 = add nsw i64 %94, %87
  %96 = add nsw i64 %93, 1900
  %97 = freeze i64 %96
  %98 = sdiv i64 %97, 4
  %99 = mul i64 %98, 4
  %100 = sub i64 %97, %99
  %101 = ashr i64 %100, 63
  %102 = sdiv i64 %96, -100
  %103 = srem i64 %96, 100
  %104 = lshr i64 %103, 63
  %105 = freeze i64 %96
  %106 = sdiv i64 %105, 400
  %107 = mul i64 %106, 400
  %108 = sub i64 %105, %107
  %109 = ashr i64 %108, 63
  %110 = mul nsw i64 %96, 365
  %111 = mul nsw i64 %95, 153
  %112 = add nsw i64 %111, 2
  %113 = sdiv i64 %112, 5
  %114 = load i32, ptr %16, align 4
  %115 = sext i32 %114 to i64
  %116 = load i32, ptr %17, align 8
  %117 = add nsw i32 %116, 6
  %118 = srem i32 %117, 7
  %119 = sub nsw i32 0, %118
  %120 = sext i32 %119 to i64
  %121 = add nsw i64 %106, -719465
  %122 = add nsw i64 %121, %102
  %123 = add nsw i64 %122, %98
  %124 = add nsw i64 %123, %110
  %125 = add nsw i64 %124, %109
  %126 = add nsw i64 %125, %104
  %127 = add nsw i64 %126, %101
  %128 = add nsw i64 %127, %113
  %129 = add nsw i64 %128, %115
  %130 = add nsw i64 %129, %120
  %131 = mul nsw i64 %130, 86400
  store i64 %131, ptr %5, align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(56) %6, i8 0, i64 56, i1 false)
  %132 = call ptr @gmtime_r(ptr noundef nonnull %5, ptr noundef nonnull %6) #9
  %133 = load i32, ptr %23, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %134 = add nsw i32 %133, 1900
  %135 = srem i32 %134, 100
  %136 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %135) #8
  br label %322

137:
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  %138 = sext i32 %44 to i64
  %139 = mul nsw i64 %138, 12
  %140 = add nsw i64 %139, -2
  %141 = freeze i64 %140
  %142 = sdiv i64 %141, 12
  %143 = mul i64 %142, 12
  %144 = sub i64 %141, %143
  %145 = ashr i64 %144, 63
  %146 = add nsw i64 %145, %142
  %147 = mul nsw i64 %146, -12
  %148 = add nsw i64 %147, %140
  %149 = add nsw i64 %146, 1900
  %150 = freeze i64 %149
  %151 = sdiv i64 %150, 4
  %152 = mul i64 %151, 4
  %153 = sub i64 %150, %152
  %154 = ashr i64 %153, 63
  %155 = sdiv i64 %149, -100
  %156 = srem i64 %149, 100
  %157 = lshr i64 %156, 63
  %158 = freeze i64 %149
  %159 = sdiv i64 %158, 400
  %160 = mul i64 %159, 400
  %161 = sub i64 %158, %160
  %162 = ashr i64 %161, 63
  %163 = mul nsw i64 %149, 365
  %164 = mul nsw i64 %148, 153
  %165 = add nsw i64 %164, 2
  %166 = sdiv i64 %165, 5
  %167 = load i32, ptr %16, align 4
  %168 = sext i32 %167 to i64
  %169 = load i32, ptr %17, align 8
  %170 = add nsw i32 %169, 6
  %171 = srem i32 %170, 7
  %172 = sub nsw i32 0, %171
  %173 = sext i32 %172 to i64
  %174 = add nsw i64 %159, -719465
  %175 = add nsw i64 %174, %155
  %176 = add nsw i64 %175, %151
  %177 = add nsw i64 %176, %163
  %178 = add nsw i64 %177, %162
  %179 = add nsw i64 %178, %157
  %180 = add nsw i64 %179, %154
  %181 = add nsw i64 %180, %166
  %182 = add nsw i64 %181, %168
  %183 = add nsw i64 %182, %173
  %184 = mul nsw i64 %183, 86400
  store i64 %184, ptr %7, align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(56) %8, i8 0, i64 56, i1 false)
  %185 = call ptr @gmtime_r(ptr noundef nonnull %7, ptr noundef nonnull %8) #9
  %186 = load i32, ptr %22, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  %187 = add nsw i32 %186, 1900
  %188 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef signext %187) #8
  br label %322

189:
  %190 = load i32, ptr %19, align 8
  %191 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %190) #8
  br label %322

192:
  %193 = load i32, ptr %19, align 8
  %194 = add nsw i32 %193, 11
  %195 = srem i32 %194, 12
  %196 = add nsw i32 %195, 1
  %197 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %196) #8
  br label %322

198:
  %199 = load i32, ptr %16, align 4
  %200 = add nsw i32 %199, 1
  %201 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.10, i32 noundef signext %200) #8
  br label %322

202:
  %203 = load i32, ptr %21, align 8
  %204 = add nsw i32 %203, 1
  %205 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %204) #8
  br label %322

206:
  %207 = load i32, ptr %20, align 4
  %208 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %207) #8
  br label %322

209:
  %210 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.11) #8
  br label %322

211:
  %212 = load i32, ptr %19, align 8
  %213 = icmp slt i32 %212, 12
  %214 = select i1 %213, ptr @.str.12, ptr @.str.13
  %215 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull %214) #8
  br label %322

216:
  %217 = call i64 @strftime(ptr noundef nonnull %11, i64 noundef 80, ptr noundef nonnull @.str.14, ptr noundef nonnull %3) #9
  %218 = trunc i64 %217 to i32
  br label %322

219:
  %220 = call i64 @strftime(ptr noundef nonnull %11, i64 noundef 80, ptr noundef nonnull @.str.15, ptr noundef nonnull %3) #9
  %221 = trunc i64 %220 to i32
  br label %322

222:
  %223 = load i32, ptr %3, align 8
  %224 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %223) #8
  br label %322

225:
  %226 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.16) #8
  br label %322

227:
  %228 = call i64 @strftime(ptr noundef nonnull %11, i64 noundef 80, ptr noundef nonnull @.str.17, ptr noundef nonnull %3) #9
  %229 = trunc i64 %228 to i32
  br label %322

230:
  %231 = load i32, ptr %17, align 8
  %232 = add nsw i32 %231, 6
  %233 = srem i32 %232, 7
  %234 = add nsw i32 %233, 1
  %235 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef signext %234) #8
  br label %322

236:
  %237 = load i32, ptr %16, align 4
  %238 = add nsw i32 %237, 7
  %239 = load i32, ptr %17, align 8
  %240 = sub i32 %238, %239
  %241 = sdiv i32 %240, 7
  %242 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %241) #8
  br label %322

243:
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  %244 = sext i32 %44 to i64
  %245 = mul nsw i64 %244, 12
  %246 = add nsw i64 %245, -2
  %247 = freeze i64 %246
  %248 = sdiv i64 %247, 12
  %249 = mul i64 %248, 12
  %250 = sub i64 %247, %249
  %251 = ashr i64 %250, 63
  %252 = add nsw i64 %251, %248
  %253 = mul nsw i64 %252, -12
  %254 = add nsw i64 %253, %246
  %255 = add nsw i64 %252, 1900
  %256 = freeze i64 %255
  %257 = sdiv i64 %256, 4
  %258 = mul i64 %257, 4
  %259 = sub i64 %256, %258
  %260 = ashr i64 %259, 63
  %261 = sdiv i64 %255, -100
  %262 = srem i64 %255, 100
  %263 = lshr i64 %262, 63
  %264 = freeze i64 %255
  %265 = sdiv i64 %264, 400
  %266 = mul i64 %265, 400
  %267 = sub i64 %264, %266
  %268 = ashr i64 %267, 63
  %269 = mul nsw i64 %255, 365
  %270 = mul nsw i64 %254, 153
  %271 = add nsw i64 %270, 2
  %272 = sdiv i64 %271, 5
  %273 = load i32, ptr %16, align 4
  %274 = sext i32 %273 to i64
  %275 = load i32, ptr %17, align 8
  %276 = add nsw i32 %275, 6
  %277 = srem i32 %276, 7
  %278 = sub nsw i32 0, %277
  %279 = sext i32 %278 to i64
  %280 = add nsw i64 %265, -719465
  %281 = add nsw i64 %280, %261
  %282 = add nsw i64 %281, %257
  %283 = add nsw i64 %282, %269
  %284 = add nsw i64 %283, %268
  %285 = add nsw i64 %284, %263
  %286 = add nsw i64 %285, %260
  %287 = add nsw i64 %286, %272
  %288 = add nsw i64 %287, %274
  %289 = add nsw i64 %288, %279
  %290 = mul nsw i64 %289, 86400
  store i64 %290, ptr %9, align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(56) %10, i8 0, i64 56, i1 false)
  %291 = call ptr @gmtime_r(ptr noundef nonnull %9, ptr noundef nonnull %10) #9
  %292 = load i32, ptr %18, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  %293 = sdiv i32 %292, 7
  %294 = add nsw i32 %293, 1
  %295 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %294) #8
  br label %322

296:
  %297 = load i32, ptr %17, align 8
  %298 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef signext %297) #8
  br label %322

299:
  %300 = load i32, ptr %16, align 4
  %301 = add nsw i32 %300, 7
  %302 = load i32, ptr %17, align 8
  %303 = add nsw i32 %302, 6
  %304 = srem i32 %303, 7
  %305 = sub i32 %301, %304
  %306 = sdiv i32 %305, 7
  %307 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %306) #8
  br label %322

308:
  %309 = srem i32 %45, 100
  %310 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.5, i32 noundef signext %309) #8
  br label %322

311:
  %312 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.9, i32 noundef signext %45) #8
  br label %322

313:
  %314 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.18) #8
  br label %322

315:
  %316 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str) #8
  br label %322

317:
  %318 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.19) #8
  br label %322

319:
  %320 = zext i8 %41 to i32
  %321 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %11, ptr noundef nonnull @.str.20, i32 noundef signext %320) #8
  br label %322

322:
  %323 = phi i32 [ %321, %319 ], [ %50, %46 ], [ %55, %51 ], [ %60, %56 ], [ %65, %61 ], [ %68, %66 ], [ %71, %69 ], [ %74, %72 ], [ %77, %75 ], [ %80, %78 ], [ %83, %81 ], [ %136, %84 ], [ %188, %137 ], [ %191, %189 ], [ %197, %192 ], [ %201, %198 ], [ %205, %202 ], [ %208, %206 ], [ %210, %209 ], [ %215, %211 ], [ %218, %216 ], [ %221, %219 ], [ %224, %222 ], [ %226, %225 ], [ %229, %227 ], [ %235, %230 ], [ %242, %236 ], [ %295, %243 ], [ %298, %296 ], [ %307, %299 ], [ %310, %308 ], [ %312, %311 ], [ %314, %313 ], [ %316, %315 ], [ %318, %317 ]
  %324 = sext i32 %323 to i64
  br label %325

325:
  %326 = phi ptr [ %43, %322 ], [ %27, %30 ], [ %27, %25 ]
  %327 = phi i64 [ %324, %322 ], [ 1, %30 ], [ 1, %25 ]
  %328 = add i64 %327, %26
  %329 = icmp ult i64 %328, %1
  br i1 %329, label %330, label %341

330:
  %331 = getelementptr inbounds nuw i8, ptr %0, i64 %26
  %332 = call ptr @memcpy(ptr noundef %331, ptr noundef nonnull %11, i64 noundef %327) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #7
  %333 = getelementptr inbounds nuw i8, ptr %326, i64 1
  %334 = load i8, ptr %333, align 1
  %335 = icmp eq i8 %334, 0
  br i1 %335, label %338, label %25

336:
  %337 = icmp eq i64 %1, 0
  br i1 %337, label %342, label %338

338:
  %339 = phi i64 [ 0, %336 ], [ %328, %330 ]
  %340 = getelementptr inbounds nuw i8, ptr %0, i64 %339
  store i8 0, ptr %340, align 1
  br label %342

341:
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #7
  br label %342

342:
  %343 = phi i64 [ 0, %336 ], [ 0, %341 ], [ %339, %338 ]
  ret i64 %343
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #6

define weak dso_local ptr @asctime(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @strftime(ptr noundef nonnull @asctime.text, i64 noundef 40, ptr noundef nonnull @.str.1, ptr noundef %0) #9
  %3 = icmp eq i64 %2, 0
  %4 = select i1 %3, ptr null, ptr @asctime.text
  ret ptr %4
}

define weak dso_local ptr @ctime(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @gmtime_r(ptr noundef readonly %0, ptr noundef nonnull @gmtime.date) #9
  %3 = tail call i64 @strftime(ptr noundef nonnull @asctime.text, i64 noundef 40, ptr noundef nonnull @.str.1, ptr noundef nonnull @gmtime.date) #9
  %4 = icmp eq i64 %3, 0
  %5 = select i1 %4, ptr null, ptr @asctime.text
  ret ptr %5
}

declare dso_local i64 @__syscall(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) local_unnamed_addr #6

declare dso_local ptr @__errno_location() local_unnamed_addr #6

declare dso_local signext i32 @sprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #6

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat "no-builtins" }

