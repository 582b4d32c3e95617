package lattice

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
)

// Settings say which account to work in and how. They are comparable: when they change, make a new Deployer.
type Settings struct {
	// Region, VPCID, AccountID and ClusterName are required.
	Region, VPCID, AccountID, ClusterName string
	// Endpoint replaces the region's own.
	Endpoint string
	// Keys may be empty, and the SDK's default chain is then used.
	Keys Keys
	// Advice is the message for when that chain has no source of credentials. The default suits the operator.
	Advice string
	// CallsPerSecond limits all calls together. The default is 10.
	CallsPerSecond float64
	// Drift is how often everything is read again, plus up to 20%. The default is 5 minutes, and a negative value turns that off.
	Drift time.Duration
	// HTTPClient, if set, carries every request, also those for credentials.
	HTTPClient aws.HTTPClient
}

// ErrUnconfigured says what to set before anything can be exported.
var ErrUnconfigured = errors.New("VPC Lattice is not configured: in the Millrace object named cluster, " +
	"set spec.lattice.region, spec.lattice.vpcID, spec.lattice.accountID and spec.lattice.clusterName")

// SettingsFor returns a deployer's settings, without keys, or ErrUnconfigured.
func SettingsFor(spec *operatorv1alpha1.LatticeSpec) (Settings, error) {
	if spec == nil {
		return Settings{}, ErrUnconfigured
	}
	settings := Settings{
		Region: spec.Region, VPCID: spec.VPCID, AccountID: spec.AccountID, ClusterName: spec.ClusterName,
		Endpoint: spec.Endpoint, CallsPerSecond: float64(ptr.Deref(spec.RequestsPerSecond, 0)),
	}
	if seconds := spec.DriftCheckSeconds; seconds != nil {
		settings.Drift = cmp.Or(time.Duration(*seconds)*time.Second, -1)
	}
	return settings, nil
}

func (s Settings) validate() error {
	for _, field := range [][2]string{{"region", s.Region}, {"vpcID", s.VPCID}, {"accountID", s.AccountID}, {"clusterName", s.ClusterName}} {
		if field[1] == "" {
			return fmt.Errorf("%s is required", field[0])
		}
	}
	// The error does not quote the URL, which may hold a password.
	if u, err := url.Parse(s.Endpoint); s.Endpoint != "" && (err != nil || u.Host == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https") {
		return errors.New("endpoint must be an http or https URL without a user or password")
	}
	if s.Keys != (Keys{}) && (s.Keys.AccessKeyID == "" || s.Keys.SecretAccessKey == "") {
		return errors.New("credentialsSecret must hold both aws_access_key_id and aws_secret_access_key")
	}
	if s.CallsPerSecond < 0 {
		return errors.New("the rate of calls must be positive")
	}
	return nil
}

// Keys are static credentials.
type Keys struct{ AccessKeyID, SecretAccessKey, SessionToken string }

// KeysIn reads the Secret that spec.lattice.credentialsSecret names.
func KeysIn(secret *corev1.Secret) (Keys, error) {
	const idKey, secretKey, tokenKey = "aws_access_key_id", "aws_secret_access_key", "aws_session_token" //nolint:gosec // These are names.
	// A value that came from a file ends in a line break.
	value := func(key string) string { return strings.TrimSpace(string(secret.Data[key])) }
	for _, key := range []string{idKey, secretKey} {
		if value(key) == "" {
			return Keys{}, fmt.Errorf("the Secret %s/%s lacks the key %s; add it", secret.Namespace, secret.Name, key)
		}
	}
	return Keys{AccessKeyID: value(idKey), SecretAccessKey: value(secretKey), SessionToken: value(tokenKey)}, nil
}

// String keeps the keys out of logs.
func (Keys) String() string { return "(hidden)" }

// GoString keeps the keys out of logs.
func (k Keys) GoString() string { return k.String() }
