package exportspec

import (
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
)

// ErrUnconfigured says what to set before anything can be exported.
var ErrUnconfigured = errors.New("VPC Lattice is not configured: in the Millrace object named cluster, " +
	"set spec.lattice.region, spec.lattice.vpcID, spec.lattice.accountID and spec.lattice.clusterName")

// SettingsFor returns a deployer's settings, without keys, or ErrUnconfigured.
func SettingsFor(spec *operatorv1alpha1.LatticeSpec) (lattice.Settings, error) {
	if spec == nil {
		return lattice.Settings{}, ErrUnconfigured
	}
	pace := lattice.Pace{CallsPerSecond: float64(ptr.Deref(spec.RequestsPerSecond, 0))}
	if seconds := spec.DriftCheckSeconds; seconds != nil {
		if pace.Drift = time.Duration(*seconds) * time.Second; pace.Drift == 0 {
			pace.Drift = -1
		}
	}
	return lattice.Settings{
		Region: spec.Region, VPCID: spec.VPCID, AccountID: spec.AccountID, ClusterName: spec.ClusterName,
		Endpoint: spec.Endpoint, Pace: pace,
	}, nil
}

// KeysIn reads the Secret that spec.lattice.credentialsSecret names.
func KeysIn(secret *corev1.Secret) (lattice.Keys, error) {
	const idKey, secretKey, tokenKey = "aws_access_key_id", "aws_secret_access_key", "aws_session_token" //nolint:gosec // These are names.
	// A value that came from a file ends in a line break.
	value := func(key string) string { return strings.TrimSpace(string(secret.Data[key])) }
	for _, key := range []string{idKey, secretKey} {
		if value(key) == "" {
			return lattice.Keys{}, fmt.Errorf("the Secret %s/%s lacks the key %s; add it", secret.Namespace, secret.Name, key)
		}
	}
	return lattice.Keys{AccessKeyID: value(idKey), SecretAccessKey: value(secretKey), SessionToken: value(tokenKey)}, nil
}
