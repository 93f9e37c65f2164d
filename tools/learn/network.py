"""A small ReLU network trained by Adam, and its weights as the whole numbers the master uses."""

from itertools import pairwise

import numpy as np

from dominoes_tui.bots.master.network import ONE, POINTS


class Network:
    def __init__(self, sizes, chance):
        shapes = [shape for m, n in pairwise(sizes) for shape in ((m, n), (n,))]
        self._all, self._slopes, self._mean, self._square = np.zeros(
            (4, sum(map(np.prod, shapes))), "f4"
        )
        self._layers, self._layer_slopes = _split(self._all, shapes), _split(self._slopes, shapes)
        for weights, _ in self._layers[:-1]:
            weights[:] = chance.normal(0, len(weights) ** -0.5, weights.shape)
        self._steps = 0

    def _forward(self, shown):
        layers = [shown]
        for weights, biases in self._layers:
            sums = layers[-1] @ weights
            sums += biases
            layers.append(np.maximum(sums, 0, out=sums) if len(biases) > 1 else sums)
        return layers

    def answers(self, shown):
        return self._forward(shown)[-1][:, 0] * POINTS

    def learn(self, shown, answers, rate):
        """One step towards these answers. The mean squared error before it."""
        *inputs, output = self._forward(shown)
        errors = output - answers[:, None] / POINTS
        loss = float((errors**2).mean()) * POINTS**2
        for at in reversed(range(len(inputs))):
            weight_slopes, bias_slopes = self._layer_slopes[at]
            np.matmul(inputs[at].T, errors, out=weight_slopes)
            np.matmul(np.ones(len(errors), "f4"), errors, out=bias_slopes)
            if at:
                errors = np.dot(errors, self._layers[at][0].T)
                errors *= inputs[at] > 0
        self._steps += 1
        # The small terms keep an idle weight's averages from the slow, subnormal floats.
        self._mean += 0.1 * (self._slopes + 1e-12 - self._mean)
        self._square += 0.002 * (self._slopes**2 + 1e-12 - self._square)
        unbiased = (1 - 0.998**self._steps) ** 0.5
        self._all -= rate * (unbiased * self._mean / np.sqrt(self._square) + 0.01 * self._all)
        return loss

    def whole_numbers(self):
        """For each layer, a row of weights for each input, then a row of biases."""
        return [np.rint(np.vstack(layer) * ONE).astype(int).tolist() for layer in self._layers]


def _split(flat, shapes):
    pieces = np.split(flat, np.cumsum([np.prod(shape) for shape in shapes])[:-1])
    shaped = [piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=True)]
    return list(zip(shaped[::2], shaped[1::2], strict=True))
