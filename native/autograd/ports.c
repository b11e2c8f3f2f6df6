/* Nodes with several outputs; graph.h describes them. */
#include "autograd/graph.h"

const rule port_rule = {.name = "output"};

static tensor *outlet_derivative(UNUSED call *c, UNUSED node *n, tensor *gradient, int input) {
    return input ? NULL : gradient;
}

const rule outlet_rule = {.name = "output", .derive = outlet_derivative};

node *port_new(call *c, node *owner, const tensor *output) {
    node *port = blank_node(c, &port_rule, output, 1, 0);
    if (port)
        port->edges[0] = &owner->header;
    return port;
}

void port_free(node *port) {
    if (port)
        port->edges[0] = NULL;
    release(port);
}

node *outlet_new(call *c, node *port, const tensor *output) {
    node *outlet = hold(c, blank_node(c, &outlet_rule, output, 2, 0));
    if (outlet) {
        outlet->edges[0] = retain(port);
        outlet->edges[1] = retain(port->edges[0]);
    }
    return outlet;
}

object *gradient_place(call *c, tensor *x) {
    object *edge = edge_of(c, x);
    return edge && is_a(edge, &node_class) && ((node *)edge)->how == &outlet_rule ? ((node *)edge)->edges[0] : edge;
}
