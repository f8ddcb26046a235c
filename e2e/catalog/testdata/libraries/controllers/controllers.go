// Package controllers uses controller-runtime's client.
package controllers

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func MarkFailed(ctx context.Context, cluster client.Client, key client.ObjectKey) error {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	var pod corev1.Pod
	if err := cluster.Get(ctx, key, &pod); err != nil || pod.Status.Reason == "" {
		return err
	}
	pod.Status.Phase = corev1.PodFailed
	return cluster.Status().Update(context.TODO(), &pod) // want "lostdeadline: .*Update gets context.TODO"
}

// Label is silent: a conflict is resolved by reading again.
func Label(ctx context.Context, cluster client.Client, key client.ObjectKey) error {
	for {
		var pod corev1.Pod
		if err := cluster.Get(ctx, key, &pod); err != nil {
			return err
		}
		pod.Labels = map[string]string{"seen": "true"}
		if err := cluster.Update(ctx, &pod); !apierrors.IsConflict(err) {
			return err
		}
	}
}

func always(error) bool { return true }

func Start(cluster client.Client) error {
	return retry.OnError(retry.DefaultBackoff, always, func() error {
		return cluster.Create(context.TODO(), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{GenerateName: "job-"}}) // want "unsaferetry: cluster.Create"
	})
}

// StartNamed is silent: a second pod of that name is refused.
func StartNamed(cluster client.Client) error {
	return retry.OnError(retry.DefaultBackoff, always, func() error {
		return cluster.Create(context.TODO(), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "job"}})
	})
}
