// Package commands uses cobra.
package commands

import (
	"context"
	"net/http"
	"time"

	"github.com/spf13/cobra"
)

func unbounded(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	_, err := http.DefaultClient.Do(req) // want "notimeout: "
	return err
}

func bounded(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	_, err := http.DefaultClient.Do(req)
	return err
}

func Open() error {
	root := &cobra.Command{Use: "shop"}
	root.AddCommand(&cobra.Command{Use: "stock", RunE: func(cmd *cobra.Command, _ []string) error { return unbounded(cmd.Context()) }})
	return root.Execute()
}

func Timed() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	root := &cobra.Command{Use: "shop"}
	root.AddCommand(&cobra.Command{Use: "stock", RunE: func(cmd *cobra.Command, _ []string) error { return bounded(cmd.Context()) }})
	return root.ExecuteContext(ctx)
}
