package timeouts

import (
	"context"
	"database/sql"

	"github.com/go-resty/resty/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"
)

func Rest(url string) error {
	_, err := resty.New().R().Get(url)
	return err
}

func Probe(target string, services []string) error {
	conn, err := grpc.NewClient(target)
	if err != nil {
		return err
	}
	defer conn.Close()
	api := grpc_health_v1.NewHealthClient(conn)
	for _, name := range services {
		// One at a time.
		_, err := api.Check(context.Background(), &grpc_health_v1.HealthCheckRequest{Service: name}) // may be slow
		if err != nil {
			return err
		}
	}
	return nil
}

func Count() (n int, err error) {
	db, err := sql.Open("mysql", "app@tcp(db)/shop")
	if err != nil {
		return 0, err
	}
	defer db.Close()
	if err := db.Ping(); err != nil {
		return 0, err
	}
	err = db.QueryRow("SELECT count(*) FROM orders").Scan(&n)
	return n, err
}
