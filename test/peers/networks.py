"""The paper's network in PyTorch: one gradient, and the errors of whole trainings with draws of its own."""
import json
import sys
from itertools import combinations

import torch
import torch.nn.functional as F

given = json.load(sys.stdin)
torch.manual_seed(1)
torch.set_num_threads(1)
FOLDS, LENGTH, BATCH, RATE = 5, 40, 20, 0.01


def answers(parameters, inputs):
    w, b, v, c = parameters
    return torch.tanh(inputs @ w + b) @ v + c


def cost(parameters, inputs, outputs, l1=0.001, l2=0.0001):
    """Summed over the networks, if there are several."""
    losses = F.cross_entropy(answers(parameters, inputs).flatten(0, -2), outputs.flatten(), reduction="sum")
    return losses / outputs.shape[-1] + sum(l1 * w.abs().sum() + l2 * w.square().sum() for w in parameters[::2])


def gradient(layers, batch, l1, l2):
    double = lambda values: torch.tensor(values, dtype=torch.float64)
    parameters = []
    for layer in layers:
        parameters += [double(layer["weights"]).reshape(-1, len(layer["biases"])), double(layer["biases"])]
    inputs, outputs = double([item["input"] for item in batch]), torch.tensor([item["output"] for item in batch])
    slopes = torch.autograd.grad(cost([p.requires_grad_() for p in parameters], inputs, outputs, l1, l2), parameters)
    return torch.cat([slope.flatten() for slope in slopes]).tolist()


def error(pair, hidden, epochs):
    """In percent, at the last epoch, over five folds and both ways of labelling."""
    count, width = 2 * FOLDS, 26 * LENGTH
    letters = torch.tensor([[[ord(c) - 97 for c in line[:LENGTH]] for line in text.split()] for text in pair])
    size = letters.shape[1]
    inputs = F.one_hot(letters.flatten(0, 1), 26).flatten(1).float()
    folds = torch.cat([torch.randperm(size) % FOLDS for _ in pair])
    outputs = torch.stack([(torch.arange(2 * size) // size) ^ (k // FOLDS) for k in range(count)])
    train, test = (torch.stack([((folds == k % FOLDS) == held).nonzero()[:, 0] for k in range(count)]) for held in (False, True))
    train = train[:, torch.randperm(train.shape[1])]
    if hidden == 1:
        w, v = torch.zeros(count, width, 1), torch.tensor([[-1.0, 1.0]]).repeat(count, 1, 1)
    else:
        w, v = (2 * torch.rand(count, width, hidden) - 1) * (6 / (width + hidden)) ** 0.5, torch.zeros(count, hidden, 2)
    parameters = [p.requires_grad_() for p in (w, torch.zeros(count, 1, hidden), v, torch.zeros(count, 1, 2))]
    optimiser = torch.optim.SGD(parameters, RATE)
    for _ in range(epochs):
        for batch in train.split(BATCH, 1):
            optimiser.zero_grad()
            cost(parameters, inputs[batch], outputs.gather(1, batch)).backward()
            optimiser.step()
    return 100 * (answers(parameters, inputs[test]).argmax(-1) != outputs.gather(1, test)).float().mean().item()


pairs = list(combinations(given["texts"].values(), 2))
errors = {name: [error(pair, hidden, 20) for pair in pairs] for name, hidden in (("quick", 1), ("paper", 16))}
print(json.dumps({"versions": {"torch": torch.__version__}, "gradient": gradient(**given["network"]), "errors": errors}))
