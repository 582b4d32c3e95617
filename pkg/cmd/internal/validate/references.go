package validate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
)

// groupsWithoutChannels stands in for the CRDs that the operator would consult. Any other group may have a channel.
var groupsWithoutChannels = append([]string{
	kinds.Sensor.Group, kinds.SuperStream.Group, kinds.ServiceExport.Group, kinds.Config.Group,
	"serving.knative.dev", "monitoring.coreos.com", "config.openshift.io",
}, otherEventingGroups...)

// resolve records why a destination could have no address, given the set. It returns the address, which may be made up.
func (s *subject) resolve(path string, d *duckv1.Destination) duckv1.Address {
	address, err := resolve.Destination(s.set.lookUp, d, s.GetNamespace())
	s.At(path).Check(err)
	return address
}

// checkDestination checks one to which our own pods send. It may be nil.
func (s *subject) checkDestination(path string, d *duckv1.Destination) {
	address := s.resolve(path, d)
	s.warnIfRestricted(path, address.URL)
	s.warnOf(resolve.AudienceNote(path, address))
}

func (s *subject) checkDeadLetterSink(path string, delivery *duckv1.DeliverySpec) {
	if delivery != nil {
		s.checkDestination(path+".deadLetterSink", delivery.DeadLetterSink)
	}
}

// checkDefined refuses a reference for which the operator would find no CRD on any cluster.
func checkDefined(ref duckv1.Reference) error {
	written := channelapi.KindOf(ref).WithVersion(schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).Version)
	if ours := kinds.Find(written.GroupKind()); ours != nil {
		if written.Version != "" && !ours.HasVersion(written.Version) {
			return fmt.Errorf("the kind %s is not served as %.100s; set apiVersion to %s", ref.Kind, ref.APIVersion, ours.GroupVersion())
		}
		return nil
	}
	// The group of a CRD has a dot.
	if _, meant := typoIn(written); meant != "" || !strings.Contains(written.Group, ".") {
		return fmt.Errorf("no CRD defines the kind %.200s%s; correct apiVersion and kind", written.GroupKind(), typo.Hint(meant))
	}
	return nil
}

// checkChannelReference refuses what can be no channel on any cluster.
func checkChannelReference(ref duckv1.Reference) error {
	if err := checkDefined(ref); err != nil {
		return err
	}
	kind := channelapi.KindOf(ref)
	if ours := kinds.Find(kind); ours != nil && ours.IsChannel() {
		return nil
	}
	return channelapi.CheckWritable(kind, !slices.Contains(groupsWithoutChannels, kind.Group))
}

// checkAddressable refuses what can have no address on any cluster. It is not for a Service.
func checkAddressable(ref duckv1.Reference) error {
	if ours := kinds.Find(channelapi.KindOf(ref)); ours != nil && !ours.Addressable {
		return errors.New("that kind has no address; name a Service, a Broker, a channel or another kind that takes events, or give a uri")
	}
	return checkDefined(ref)
}
