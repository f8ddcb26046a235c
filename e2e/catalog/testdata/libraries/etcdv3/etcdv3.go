// Package etcdv3 uses etcd's client.
package etcdv3

import (
	"context"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
)

func Announce(endpoints []string, address string) error {
	store, err := clientv3.New(clientv3.Config{Endpoints: endpoints, DialTimeout: 5 * time.Second}) // want "notimeout: clientv3.New has no timeout, and store.Put"
	if err != nil {
		return err
	}
	_, err = store.Put(context.Background(), "/leader", address)
	return err
}

// AnnounceThrough is silent: an interceptor among the options may set a deadline.
func AnnounceThrough(endpoints []string, address string, options []grpc.DialOption) error {
	store, err := clientv3.New(clientv3.Config{Endpoints: endpoints, DialOptions: options})
	if err != nil {
		return err
	}
	_, err = store.Put(context.Background(), "/leader", address)
	return err
}

func Claim(endpoints []string, address string) error {
	store, err := clientv3.New(clientv3.Config{Endpoints: endpoints}) // want "notimeout: clientv3.New has no timeout, and .*Commit"
	if err != nil {
		return err
	}
	_, err = store.Txn(context.TODO()).If(clientv3.Compare(clientv3.Version("/leader"), "=", 0)).Then(clientv3.OpPut("/leader", address)).Commit()
	return err
}

// ClaimInTime is silent: the transaction has a deadline.
func ClaimInTime(endpoints []string, address string) error {
	store, err := clientv3.New(clientv3.Config{Endpoints: endpoints})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_, err = store.Txn(ctx).If(clientv3.Compare(clientv3.Version("/leader"), "=", 0)).Then(clientv3.OpPut("/leader", address)).Commit()
	return err
}

func Resign(ctx context.Context, leases clientv3.Lease, id clientv3.LeaseID) (err error) {
	for range 3 { // want "nobackoff: leases.Revoke"
		if _, err = leases.Revoke(ctx, id); err == nil {
			break
		}
	}
	return err
}
