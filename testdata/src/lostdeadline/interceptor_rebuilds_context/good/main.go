// Command main is part of a tree that is silent: the rebuilt context is given the same deadline as the incoming one.
package main

import (
	"context"
	"log"
	"time"

	"example.com/cases/lostdeadline/interceptor_rebuilds_context/good/pb"
	"example.com/cases/lostdeadline/interceptor_rebuilds_context/good/rpc"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
)

func main() {
	conn, err := grpc.NewClient("quota.example:443", grpc.WithTransportCredentials(credentials.NewTLS(nil)),
		grpc.WithChainUnaryInterceptor(rpc.Deadline, rpc.Tenant{ID: "acme"}.Intercept))
	if err != nil {
		log.Fatal(err)
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	log.Println(pb.NewQuotaClient(conn).GetQuota(ctx, &pb.GetQuotaRequest{Id: "seats"}))
}
