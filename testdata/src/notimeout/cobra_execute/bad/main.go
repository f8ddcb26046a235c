// Package main runs a cobra command without a context and hands cmd.Context() to a gRPC
// call.
package main

import (
	"log"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

var root = &cobra.Command{Use: "ops"}

func init() {
	root.AddCommand(&cobra.Command{Use: "check", Args: cobra.ExactArgs(1), RunE: runCheck})
}

func runCheck(cmd *cobra.Command, args []string) error {
	conn, err := grpc.NewClient(args[0], grpc.WithTransportCredentials(insecure.NewCredentials())) // want `grpc\.NewClient.*Check.*runCheck`
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = healthpb.NewHealthClient(conn).Check(cmd.Context(), &healthpb.HealthCheckRequest{})
	return err
}

func main() {
	if err := root.Execute(); err != nil {
		log.Print(err)
	}
}
