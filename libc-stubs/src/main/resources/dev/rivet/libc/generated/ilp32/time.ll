; Generated from time.c by libc-stubs/generate. Do not edit.
source_filename = "time.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, ptr }

@.str = private unnamed_addr constant [4 x i8] c"GMT\00", align 1
@gmtime.date = internal global %struct.tm zeroinitializer, align 4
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
@.str.9 = private unnamed_addr constant [5 x i8] c"%03d\00", align 1
@.str.10 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.11 = private unnamed_addr constant [3 x i8] c"AM\00", align 1
@.str.12 = private unnamed_addr constant [3 x i8] c"PM\00", align 1
@.str.13 = private unnamed_addr constant [12 x i8] c"%I:%M:%S %p\00", align 1
@.str.14 = private unnamed_addr constant [6 x i8] c"%H:%M\00", align 1
@.str.15 = private unnamed_addr constant [2 x i8] c"\09\00", align 1
@.str.16 = private unnamed_addr constant [9 x i8] c"%H:%M:%S\00", align 1
@.str.17 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@.str.18 = private unnamed_addr constant [6 x i8] c"+0000\00", align 1
@.str.19 = private unnamed_addr constant [3 x i8] c"%%\00", align 1
@.str.20 = private unnamed_addr constant [5 x i8] c"%%%c\00", align 1

@localtime = weak dso_local alias ptr (ptr), ptr @gmtime

define weak dso_local range(i32 -1, 1) i32 @clock_gettime(i32 noundef %0, ptr noundef writeonly captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = ptrtoint ptr %3 to i32
  %5 = call i32 @__syscall(i32 noundef %0, i32 noundef %4, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %10, label %7

7:
  %8 = sub nsw i32 0, %5
  %9 = call ptr @__errno_location() #8
  store i32 %8, ptr %9, align 4
  br label %19

10:
  %11 = icmp eq i32 %5, 0
  br i1 %11, label %12, label %19

12:
  %13 = load i64, ptr %3, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %15 = load i64, ptr %14, align 8
  %16 = trunc i64 %15 to i32
  store i64 %13, ptr %1, align 8
  %17 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store i32 %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store i32 0, ptr %18, align 4
  br label %19

19:
  %20 = phi i32 [ 0, %12 ], [ -1, %10 ], [ -1, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret i32 %20
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local range(i32 0, 2) i32 @timespec_get(ptr noundef writeonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  %4 = icmp eq i32 %1, 1
  br i1 %4, label %5, label %23

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %6 = ptrtoint ptr %3 to i32
  %7 = call i32 @__syscall(i32 noundef 0, i32 noundef %6, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %8 = icmp ult i32 %7, -4095
  br i1 %8, label %12, label %9

9:
  %10 = sub nsw i32 0, %7
  %11 = call ptr @__errno_location() #8
  store i32 %10, ptr %11, align 4
  br label %21

12:
  %13 = icmp eq i32 %7, 0
  br i1 %13, label %14, label %21

14:
  %15 = load i64, ptr %3, align 8
  %16 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %17 = load i64, ptr %16, align 8
  %18 = trunc i64 %17 to i32
  store i64 %15, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 %18, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i32 0, ptr %20, align 4
  br label %21

21:
  %22 = phi i32 [ 1, %14 ], [ 0, %12 ], [ 0, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  br label %23

23:
  %24 = phi i32 [ 0, %2 ], [ %22, %21 ]
  ret i32 %24
}

define weak dso_local noundef i32 @gettimeofday(ptr noundef writeonly captures(none) initializes((0, 16)) %0, ptr noundef readnone captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = ptrtoint ptr %3 to i32
  %5 = call i32 @__syscall(i32 noundef 0, i32 noundef %4, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %10, label %7

7:
  %8 = sub nsw i32 0, %5
  %9 = call ptr @__errno_location() #8
  store i32 %8, ptr %9, align 4
  br label %18

10:
  %11 = icmp eq i32 %5, 0
  br i1 %11, label %12, label %18

12:
  %13 = load i64, ptr %3, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %15 = load i64, ptr %14, align 8
  %16 = trunc i64 %15 to i32
  %17 = sdiv i32 %16, 1000
  br label %18

18:
  %19 = phi i32 [ %17, %12 ], [ 0, %10 ], [ 0, %7 ]
  %20 = phi i64 [ %13, %12 ], [ -1, %10 ], [ -1, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  %21 = sext i32 %19 to i64
  store i64 %20, ptr %0, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i64 %21, ptr %22, align 8
  ret i32 0
}

define weak dso_local i64 @time(ptr noundef writeonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %3 = ptrtoint ptr %2 to i32
  %4 = call i32 @__syscall(i32 noundef 0, i32 noundef %3, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %5 = icmp ult i32 %4, -4095
  br i1 %5, label %9, label %6

6:
  %7 = sub nsw i32 0, %4
  %8 = call ptr @__errno_location() #8
  store i32 %7, ptr %8, align 4
  br label %13

9:
  %10 = icmp eq i32 %4, 0
  %11 = load i64, ptr %2, align 8
  %12 = select i1 %10, i64 %11, i64 -1
  br label %13

13:
  %14 = phi i64 [ -1, %6 ], [ %12, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  %15 = icmp eq ptr %0, null
  br i1 %15, label %17, label %16

16:
  store i64 %14, ptr %0, align 8
  br label %17

17:
  ret i64 %14
}

define weak dso_local i32 @clock() local_unnamed_addr #0 {
  %1 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #7
  %2 = ptrtoint ptr %1 to i32
  %3 = call i32 @__syscall(i32 noundef 2, i32 noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 403) #8
  %4 = icmp ult i32 %3, -4095
  br i1 %4, label %8, label %5

5:
  %6 = sub nsw i32 0, %3
  %7 = call ptr @__errno_location() #8
  store i32 %6, ptr %7, align 4
  br label %18

8:
  %9 = icmp eq i32 %3, 0
  br i1 %9, label %10, label %18

10:
  %11 = load i64, ptr %1, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %13 = load i64, ptr %12, align 8
  %14 = trunc i64 %13 to i32
  %15 = trunc i64 %11 to i32
  %16 = sdiv i32 %14, 1000
  %17 = mul i32 %15, 1000000
  br label %18

18:
  %19 = phi i32 [ %16, %10 ], [ 0, %8 ], [ 0, %5 ]
  %20 = phi i32 [ %17, %10 ], [ -1000000, %8 ], [ -1000000, %5 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #7
  %21 = add i32 %20, %19
  ret i32 %21
}

define weak dso_local double @difftime(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = sub nsw i64 %0, %1
  %4 = sitofp i64 %3 to double
  ret double %4
}

define weak dso_local noundef ptr @gmtime_r(ptr noundef readonly captures(none) %0, ptr noundef returned writeonly captures(ret: address, provenance) %1) local_unnamed_addr #4 {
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
  %77 = sext i32 %67 to i64
  %78 = mul nsw i64 %77, 12
  %79 = sub nsw i64 %19, %78
  %80 = trunc i64 %79 to i32
  %81 = add i64 %10, 4
  %82 = srem i64 %81, 7
  %83 = add nsw i64 %82, 7
  %84 = icmp slt i64 %82, 0
  %85 = select i1 %84, i64 %83, i64 %82
  %86 = trunc nuw nsw i64 %85 to i32
  %87 = add nsw i64 %78, -2
  %88 = freeze i64 %87
  %89 = sdiv i64 %88, 12
  %90 = mul i64 %89, 12
  %91 = sub i64 %88, %90
  %92 = ashr i64 %91, 63
  %93 = add nsw i64 %92, %89
  %94 = mul nsw i64 %93, -12
  %95 = add nsw i64 %94, %87
  %96 = add nsw i64 %93, 1900
  %97 = sdiv i64 %96, -4
  %98 = srem i64 %96, 4
  %99 = lshr i64 %98, 63
  %100 = freeze i64 %96
  %101 = sdiv i64 %100, 100
  %102 = mul i64 %101, 100
  %103 = sub i64 %100, %102
  %104 = ashr i64 %103, 63
  %105 = sdiv i64 %96, -400
  %106 = srem i64 %96, 400
  %107 = lshr i64 %106, 63
  %108 = mul nsw i64 %96, -365
  %109 = mul nsw i64 %95, 153
  %110 = add nsw i64 %109, 2
  %111 = sdiv i64 %110, -5
  %112 = add i64 %10, 719468
  %113 = add i64 %112, %105
  %114 = add i64 %113, %101
  %115 = add i64 %114, %97
  %116 = add i64 %115, %108
  %117 = add i64 %116, %107
  %118 = add i64 %117, %104
  %119 = add i64 %118, %99
  %120 = add i64 %119, %111
  %121 = trunc i64 %120 to i32
  store i32 %71, ptr %1, align 4
  %122 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store i32 %72, ptr %122, align 4
  %123 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store i32 %73, ptr %123, align 4
  %124 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store i32 %76, ptr %124, align 4
  %125 = getelementptr inbounds nuw i8, ptr %1, i32 16
  store i32 %80, ptr %125, align 4
  %126 = getelementptr inbounds nuw i8, ptr %1, i32 20
  store i32 %67, ptr %126, align 4
  %127 = getelementptr inbounds nuw i8, ptr %1, i32 24
  store i32 %86, ptr %127, align 4
  %128 = getelementptr inbounds nuw i8, ptr %1, i32 28
  store i32 %121, ptr %128, align 4
  %129 = getelementptr inbounds nuw i8, ptr %1, i32 32
  store i32 0, ptr %129, align 4
  %130 = getelementptr inbounds nuw i8, ptr %1, i32 36
  store i32 0, ptr %130, align 4
  %131 = getelementptr inbounds nuw i8, ptr %1, i32 40
  store ptr @.str, ptr %131, align 4
  ret ptr %1
}

define weak dso_local noundef nonnull ptr @gmtime(ptr noundef readonly captures(none) %0) #5 {
  %2 = tail call ptr @gmtime_r(ptr noundef %0, ptr noundef nonnull @gmtime.date) #9
  ret ptr @gmtime.date
}

define weak dso_local range(i64 -221230484081241728, 221230479628786868) i64 @mktime(ptr noundef captures(none) %0) local_unnamed_addr #4 {
  %2 = alloca i64, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = mul nsw i64 %5, 12
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %8 = load i32, ptr %7, align 4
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
  %38 = getelementptr inbounds nuw i8, ptr %0, i32 12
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
  %51 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %52 = load i32, ptr %51, align 4
  %53 = sext i32 %52 to i64
  %54 = mul nsw i64 %53, 3600
  %55 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %56 = load i32, ptr %55, align 4
  %57 = sext i32 %56 to i64
  %58 = mul nsw i64 %57, 60
  %59 = load i32, ptr %0, align 4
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

define weak dso_local range(i32 0, -1) i32 @strftime(ptr noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca [80 x i8], align 1
  %6 = load i8, ptr %2, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %147, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i32 20
  %10 = getelementptr inbounds nuw i8, ptr %3, i32 28
  %11 = getelementptr inbounds nuw i8, ptr %3, i32 24
  %12 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %13 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %14 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %15 = getelementptr inbounds nuw i8, ptr %3, i32 12
  br label %16

16:
  %17 = phi i32 [ 0, %8 ], [ %139, %141 ]
  %18 = phi ptr [ %2, %8 ], [ %144, %141 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #7
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(80) %5, i8 0, i64 80, i1 false)
  %19 = load i8, ptr %18, align 1
  store i8 %19, ptr %5, align 1
  %20 = icmp eq i8 %19, 37
  br i1 %20, label %21, label %136

21:
  %22 = getelementptr inbounds nuw i8, ptr %18, i32 1
  %23 = load i8, ptr %22, align 1
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %136, label %25

25:
  %26 = load i32, ptr %9, align 4
  %27 = add nsw i32 %26, 1900
  switch i8 %23, label %133 [
    i8 97, label %28
    i8 65, label %32
    i8 98, label %36
    i8 104, label %36
    i8 66, label %40
    i8 99, label %44
    i8 67, label %46
    i8 100, label %49
    i8 68, label %52
    i8 120, label %52
    i8 101, label %54
    i8 70, label %57
    i8 72, label %59
    i8 73, label %62
    i8 106, label %68
    i8 109, label %72
    i8 77, label %76
    i8 110, label %79
    i8 112, label %81
    i8 114, label %86
    i8 82, label %88
    i8 83, label %90
    i8 116, label %93
    i8 84, label %95
    i8 88, label %95
    i8 117, label %97
    i8 85, label %103
    i8 119, label %110
    i8 87, label %113
    i8 121, label %122
    i8 89, label %125
    i8 122, label %127
    i8 90, label %129
    i8 37, label %131
  ]

28:
  %29 = load i32, ptr %11, align 4
  %30 = getelementptr inbounds [10 x i8], ptr @format_part.days, i32 %29
  %31 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.2, ptr noundef nonnull %30) #8
  br label %136

32:
  %33 = load i32, ptr %11, align 4
  %34 = getelementptr inbounds [10 x i8], ptr @format_part.days, i32 %33
  %35 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.3, ptr noundef nonnull %34) #8
  br label %136

36:
  %37 = load i32, ptr %14, align 4
  %38 = getelementptr inbounds [10 x i8], ptr @format_part.months, i32 %37
  %39 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.2, ptr noundef nonnull %38) #8
  br label %136

40:
  %41 = load i32, ptr %14, align 4
  %42 = getelementptr inbounds [10 x i8], ptr @format_part.months, i32 %41
  %43 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.3, ptr noundef nonnull %42) #8
  br label %136

44:
  %45 = call i32 @strftime(ptr noundef nonnull %5, i32 noundef 80, ptr noundef nonnull @.str.4, ptr noundef nonnull %3) #9
  br label %136

46:
  %47 = sdiv i32 %27, 100
  %48 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %47) #8
  br label %136

49:
  %50 = load i32, ptr %15, align 4
  %51 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %50) #8
  br label %136

52:
  %53 = call i32 @strftime(ptr noundef nonnull %5, i32 noundef 80, ptr noundef nonnull @.str.6, ptr noundef nonnull %3) #9
  br label %136

54:
  %55 = load i32, ptr %15, align 4
  %56 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.7, i32 noundef %55) #8
  br label %136

57:
  %58 = call i32 @strftime(ptr noundef nonnull %5, i32 noundef 80, ptr noundef nonnull @.str.8, ptr noundef nonnull %3) #9
  br label %136

59:
  %60 = load i32, ptr %12, align 4
  %61 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %60) #8
  br label %136

62:
  %63 = load i32, ptr %12, align 4
  %64 = add nsw i32 %63, 11
  %65 = srem i32 %64, 12
  %66 = add nsw i32 %65, 1
  %67 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %66) #8
  br label %136

68:
  %69 = load i32, ptr %10, align 4
  %70 = add nsw i32 %69, 1
  %71 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.9, i32 noundef %70) #8
  br label %136

72:
  %73 = load i32, ptr %14, align 4
  %74 = add nsw i32 %73, 1
  %75 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %74) #8
  br label %136

76:
  %77 = load i32, ptr %13, align 4
  %78 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %77) #8
  br label %136

79:
  %80 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.10) #8
  br label %136

81:
  %82 = load i32, ptr %12, align 4
  %83 = icmp slt i32 %82, 12
  %84 = select i1 %83, ptr @.str.11, ptr @.str.12
  %85 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull %84) #8
  br label %136

86:
  %87 = call i32 @strftime(ptr noundef nonnull %5, i32 noundef 80, ptr noundef nonnull @.str.13, ptr noundef nonnull %3) #9
  br label %136

88:
  %89 = call i32 @strftime(ptr noundef nonnull %5, i32 noundef 80, ptr noundef nonnull @.str.14, ptr noundef nonnull %3) #9
  br label %136

90:
  %91 = load i32, ptr %3, align 4
  %92 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %91) #8
  br label %136

93:
  %94 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.15) #8
  br label %136

95:
  %96 = call i32 @strftime(ptr noundef nonnull %5, i32 noundef 80, ptr noundef nonnull @.str.16, ptr noundef nonnull %3) #9
  br label %136

97:
  %98 = load i32, ptr %11, align 4
  %99 = add nsw i32 %98, 6
  %100 = srem i32 %99, 7
  %101 = add nsw i32 %100, 1
  %102 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.17, i32 noundef %101) #8
  br label %136

103:
  %104 = load i32, ptr %10, align 4
  %105 = add nsw i32 %104, 7
  %106 = load i32, ptr %11, align 4
  %107 = sub i32 %105, %106
  %108 = sdiv i32 %107, 7
  %109 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %108) #8
  br label %136

110:
  %111 = load i32, ptr %11, align 4
  %112 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.17, i32 noundef %111) #8
  br label %136

113:
  %114 = load i32, ptr %10, align 4
  %115 = add nsw i32 %114, 7
  %116 = load i32, ptr %11, align 4
  %117 = add nsw i32 %116, 6
  %118 = srem i32 %117, 7
  %119 = sub i32 %115, %118
  %120 = sdiv i32 %119, 7
  %121 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %120) #8
  br label %136

122:
  %123 = srem i32 %27, 100
  %124 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef %123) #8
  br label %136

125:
  %126 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.17, i32 noundef %27) #8
  br label %136

127:
  %128 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.18) #8
  br label %136

129:
  %130 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str) #8
  br label %136

131:
  %132 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.19) #8
  br label %136

133:
  %134 = zext i8 %23 to i32
  %135 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.20, i32 noundef %134) #8
  br label %136

136:
  %137 = phi ptr [ %18, %16 ], [ %18, %21 ], [ %22, %28 ], [ %22, %32 ], [ %22, %36 ], [ %22, %40 ], [ %22, %44 ], [ %22, %46 ], [ %22, %49 ], [ %22, %52 ], [ %22, %54 ], [ %22, %57 ], [ %22, %59 ], [ %22, %62 ], [ %22, %68 ], [ %22, %72 ], [ %22, %76 ], [ %22, %79 ], [ %22, %81 ], [ %22, %86 ], [ %22, %88 ], [ %22, %90 ], [ %22, %93 ], [ %22, %95 ], [ %22, %97 ], [ %22, %103 ], [ %22, %110 ], [ %22, %113 ], [ %22, %122 ], [ %22, %125 ], [ %22, %127 ], [ %22, %129 ], [ %22, %131 ], [ %22, %133 ]
  %138 = phi i32 [ 1, %16 ], [ 1, %21 ], [ %31, %28 ], [ %35, %32 ], [ %39, %36 ], [ %43, %40 ], [ %45, %44 ], [ %48, %46 ], [ %51, %49 ], [ %53, %52 ], [ %56, %54 ], [ %58, %57 ], [ %61, %59 ], [ %67, %62 ], [ %71, %68 ], [ %75, %72 ], [ %78, %76 ], [ %80, %79 ], [ %85, %81 ], [ %87, %86 ], [ %89, %88 ], [ %92, %90 ], [ %94, %93 ], [ %96, %95 ], [ %102, %97 ], [ %109, %103 ], [ %112, %110 ], [ %121, %113 ], [ %124, %122 ], [ %126, %125 ], [ %128, %127 ], [ %130, %129 ], [ %132, %131 ], [ %135, %133 ]
  %139 = add i32 %138, %17
  %140 = icmp ult i32 %139, %1
  br i1 %140, label %141, label %152

141:
  %142 = getelementptr inbounds nuw i8, ptr %0, i32 %17
  %143 = call ptr @memcpy(ptr noundef %142, ptr noundef nonnull %5, i32 noundef %138) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #7
  %144 = getelementptr inbounds nuw i8, ptr %137, i32 1
  %145 = load i8, ptr %144, align 1
  %146 = icmp eq i8 %145, 0
  br i1 %146, label %149, label %16

147:
  %148 = icmp eq i32 %1, 0
  br i1 %148, label %153, label %149

149:
  %150 = phi i32 [ 0, %147 ], [ %139, %141 ]
  %151 = getelementptr inbounds nuw i8, ptr %0, i32 %150
  store i8 0, ptr %151, align 1
  br label %153

152:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #7
  br label %153

153:
  %154 = phi i32 [ 0, %147 ], [ 0, %152 ], [ %150, %149 ]
  ret i32 %154
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

define weak dso_local ptr @asctime(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @strftime(ptr noundef nonnull @asctime.text, i32 noundef 40, ptr noundef nonnull @.str.1, ptr noundef %0) #9
  %3 = icmp eq i32 %2, 0
  %4 = select i1 %3, ptr null, ptr @asctime.text
  ret ptr %4
}

define weak dso_local ptr @ctime(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @gmtime_r(ptr noundef readonly %0, ptr noundef nonnull @gmtime.date) #9
  %3 = tail call i32 @strftime(ptr noundef nonnull @asctime.text, i32 noundef 40, ptr noundef nonnull @.str.1, ptr noundef nonnull @gmtime.date) #9
  %4 = icmp eq i32 %3, 0
  %5 = select i1 %4, ptr null, ptr @asctime.text
  ret ptr %5
}

declare dso_local i32 @__syscall(i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare dso_local ptr @__errno_location() local_unnamed_addr #6

declare dso_local i32 @sprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #6

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat "no-builtins" }

