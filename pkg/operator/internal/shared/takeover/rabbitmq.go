package takeover

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// conditionClaimed holds a SuperStream's claim under the CRD of RabbitMQ's operator, which keeps conditions but not status.claim.
const conditionClaimed = "Claimed"

// CheckAddressable returns why no SuperStream can have an address, if RabbitMQ's operator installed the CRD.
func CheckAddressable(ctx context.Context, c *cluster.Cluster) error {
	if crd := kinds.SuperStream.CRD(); c.IsForeignCRD(ctx, crd) {
		return fmt.Errorf("the CRD %s is another operator's, and has no status.address; for an address, Millrace must install it", crd)
	}
	return nil
}

// StoredClaim returns the claim in a SuperStream's status, which a tenant cannot write.
func StoredClaim(stream *rabbitmqv1alpha1.SuperStream) string {
	return cmp.Or(stream.Status.Claim, claimedCondition(stream).Message)
}

// StoreClaim puts a claim in a SuperStream's next status, where its CRD will keep it.
func StoreClaim(ctx context.Context, c *cluster.Cluster, stream *rabbitmqv1alpha1.SuperStream, next *rabbitmqv1alpha1.SuperStreamStatus, claim string) {
	next.Claim = claim
	if claim != "" && c.IsForeignCRD(ctx, kinds.SuperStream.CRD()) {
		claimed := claimedCondition(stream)
		claimed.Message, next.Claim = claim, ""
		next.Conditions = append(next.Conditions, claimed)
	}
}

func claimedCondition(stream *rabbitmqv1alpha1.SuperStream) rabbitmqv1alpha1.Condition {
	for _, c := range stream.Status.Conditions {
		if c.Type == conditionClaimed {
			return c
		}
	}
	return rabbitmqv1alpha1.Condition{Type: conditionClaimed, Status: corev1.ConditionTrue, Reason: reasons.Served, LastTransitionTime: metav1.Now()}
}

// RestorePartitions returns a consumer's stored status with the partitions of next if RabbitMQ's CRD has dropped them,
// so that the difference causes no write.
func RestorePartitions(ctx context.Context, c *cluster.Cluster, stored, next rabbitmqv1alpha1.SuperStreamConsumerStatus) rabbitmqv1alpha1.SuperStreamConsumerStatus {
	if next.Partitions != nil && stored.Partitions == nil && c.IsForeignCRD(ctx, kinds.Consumer.CRD()) {
		stored.Partitions = next.Partitions
	}
	return stored
}
