### Every sentence that the bot writes in Portuguese: Brazilian, in words that Portugal understands too.

## Names

# Other messages select on these words.
side = { $side ->
    [first] primeiro
    [second] segundo
    [White] brancas
    [Black] pretas
   *[other] { $side }
  }
level-name = { $level ->
    [easy] fácil
    [medium] médio
    [hard] difícil
    [master] mestre
   *[other] { $level }
  }
the-bot = eu
bot-at-level = o bot no nível { $level }
some-friend = O seu adversário
against-people = contra pessoas
date = { $day } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
  } de { $year }

## Starting

game-on = Vamos jogar!
rematch-on = Vamos à revanche!
taken-over = Continuo o jogo a partir do seu tabuleiro.
retrying = Aqui está a posição de antes do erro. Esta partida não conta para o rating.
old-game-abandoned = A partida de { $game } que estávamos jogando nesta conversa foi encerrada.
not-your-move-yet = O lado que você escolheu joga em segundo lugar, por isso a sua jogada não foi feita.
level-for-rating = O meu nível mais próximo de { $rating } é o { $level }.
level-about = Vou jogar com um rating perto de { $rating }.
unknown-game = Desculpe, esse jogo eu não sei jogar.
no-game-started = Não comecei nenhuma partida.
already-over = A partida desse tabuleiro já acabou.
too-many-games = Você chegou ao meu limite de partidas em andamento, que é de { $most }. Antes de começar outra, termine ou abandone uma delas.
invitation =
    Que tal uma partida de { $game }?

    Você pode { $first ->
        [primeiro] jogar em { $first } ou em { $second } lugar
        [brancas] ficar com as { $first } (que começam) ou com as { $second }
       *[other] ficar com o { $first } (que começa) ou com o { $second }
    }. É só dizer!
invitation-level = Eu jogaria no nível { $level }.
invitation-stop = Para não receber mais nada de mim, responda a este e-mail com a palavra “stop”.
run-by = Responsável por este bot: { $contact }.
confirm-challenge = Quer uma partida de { $game } contra mim? Responda “sim” para começar. Para jogar com uma pessoa, escreva “contra um amigo”.
confirm-invitation = Quer uma partida de { $game } contra outra pessoa, comigo como árbitro? Para confirmar, responda “sim”. Se não, escreva “Quero jogar contra você”.
game-name = { $name ->
    [tic-tac-toe] jogo da velha
    [dots-and-boxes] jogo dos pontinhos
    [chess] xadrez
    [connect-four] quatro em linha
    [battleship] batalha naval
   *[other] { $name }
  }
game-title = { $name ->
    [tic-tac-toe] Jogo da velha
    [gomoku] Gomoku
    [connect-four] Quatro em linha
    [nim] Nim
    [dots-and-boxes] Jogo dos pontinhos
    [chess] Xadrez
    [ghost] Ghost
    [superghost] SuperGhost
    [xyzzy] Xyzzy
    [battleship] Batalha naval
    [sprouts] Sprouts
   *[other] { $name }
  }
game-blurb = { $name ->
    [tic-tac-toe] alinhe três marcas
    [gomoku] alinhe cinco marcas
    [connect-four] alinhe quatro peças
    [nim] evite a última peça
    [dots-and-boxes] feche mais caixas
    [chess] dê mate ao rei
    [ghost] palavras em inglês
    [battleship] afunde a frota oculta
    [sprouts] trace a última linha
   *[other] { $name }
  }
game-about = { $name ->
    [tic-tac-toe] O jogo da velha é o mais rápido daqui, e o mais fácil de aprender.
    [gomoku] O gomoku é como o jogo da velha num tabuleiro grande, com espaço para a tática.
    [connect-four] No quatro em linha, cada um na sua vez solta uma peça numa grade de sete colunas.
    [nim] No nim, cada um na sua vez tira quantos objetos quiser de uma das pilhas.
    [dots-and-boxes] No jogo dos pontinhos, cada um na sua vez liga dois pontos vizinhos. Quem fecha uma caixa fica com ela e joga de novo.
    [chess] O xadrez é jogado com as regras de sempre. Você pode tocar em cada lance ou escrevê-lo.
    [ghost] No ghost, cada um na sua vez põe uma letra no fim de uma palavra que vai crescendo.
    [superghost] SuperGhost é um jogo de palavras em que cada um na sua vez põe uma letra no começo ou no fim.
    [xyzzy] Xyzzy é o ghost com palavras mais longas: cada um na sua vez põe uma letra no fim.
    [battleship] Na batalha naval, cada lado esconde uma frota e, na sua vez, atira numa casa.
    [sprouts] Sprouts é um jogo de lápis e papel que começa com alguns pontos.
   *[other] Este é { $name }.
  }
other-variants = Você também pode pedir: { $variants }.
variant-name = { $game } { $details }
no-such-game = Não existe nenhum jogo chamado “{ $name }”. Experimente um destes: { $games }.

## The moves, and how the game stands

you-played = Você jogou { $turn }.
i-played = Eu joguei { $turn }.
they-played = { $opponent } jogou { $turn }.
you-did = { $verb ->
    [challenge] Você contestou { $object }.
    [name] Você disse a palavra { $object }.
    [admit] Você não tinha palavra para { $object }.
   *[fire] Você atirou em { $object }.
  }
i-did = { $verb ->
    [challenge] Eu contesto { $object }.
    [name] A minha palavra é { $object }.
    [admit] Não tenho palavra para { $object }: era um blefe.
   *[fire] Eu atirei em { $object }.
  }
they-did = { $verb ->
    [challenge] { $opponent } contesta { $object }.
    [name] { $opponent } disse a palavra { $object }.
    [admit] { $opponent } não tinha palavra para { $object }.
   *[fire] { $opponent } atirou em { $object }.
  }
remark = { $motive ->
    [blocks] { $variety ->
        [0] Caminho fechado.
       *[other] Por aí, não!
      }
    [forks] { $variety ->
        [0] Ataque duplo!
       *[other] Duas ameaças de uma vez.
      }
    [captures] { $variety ->
        [0] Lá se vai uma peça sua.
       *[other] Mais uma para a minha coleção.
      }
    [saves-piece] { $variety ->
        [0] Agora está a salvo.
       *[other] Essa peça estava em perigo.
      }
   *[takes-box] { $variety ->
        [0] Obrigado pelo quadrado.
       *[other] O meu placar agradece.
      }
  }
move-again = Ainda é a sua vez.
i-am = { $side ->
    [primeiro] Sou o primeiro jogador.
    [segundo] Sou o segundo jogador.
    [brancas] Estou com as brancas.
    [pretas] Estou com as pretas.
   *[other] Estou com o { $side }.
  }
i-am-you-are = { $mine ->
    [primeiro] Eu jogo primeiro, e você depois.
    [segundo] Você joga primeiro, e eu depois.
    [brancas] Eu fico com as brancas, e você com as pretas.
    [pretas] Eu fico com as pretas, e você com as brancas.
   *[other] Eu fico com o { $mine }, e você com o { $yours }.
  }
you-are = Você joga { $side ->
    [primeiro] primeiro
    [segundo] em segundo lugar
    [brancas] com as brancas
    [pretas] com as pretas
   *[other] com o { $side }
  }.
they-write = { $opponent } escreveu:
words-passed = { $opponent } recebe as suas palavras:
words-waiting = { $opponent } receberá as suas palavras num próximo e-mail:
words-not-passed = Não repassei as suas palavras, porque o seu adversário não recebe mais no momento.
your-turn = Sua vez!
their-turn = { $opponent } joga agora. Eu aviso quando for a sua vez.
i-win = Ganhei. Boa partida!
you-win = Você ganhou. Parabéns!
they-win = { $opponent } ganhou. Boa partida!
its-a-draw = Empate. Boa partida!
you-resigned = Você desistiu.
they-resigned = O seu adversário desistiu.
draw-agreed = Os dois lados estão de acordo.
your-time-ran-out = O seu tempo acabou.
their-time-ran-out = O tempo do seu adversário acabou.
unfinished = Esta partida não chegou ao fim.
opponent-unreached = Os meus e-mails não chegaram ao seu adversário, por isso a partida termina aqui e não vale rating.
you-unreached = Os meus e-mails sobre a sua vez não chegaram a você, por isso a partida termina aqui e não vale rating.
opponent-blocked = O seu adversário não pode mais jogar aqui, por isso a partida termina e não vale rating.
annulled = Quem me administra anulou esta partida, por isso ela não conta.
ask-rematch = Revanche?
also-with-bot = Também: dica, tabuleiro, desistir, ajuda. Nível: { $level }.
how-to-ease = Está começando neste jogo? Responda “fácil”, e eu pego leve.
also-with-person = Também: tabuleiro, empate, desfazer, desistir, ajuda.
also-in-tournament = Você também pode escrever "empate", "desisto", "tabela do torneio", "sair do torneio" ou "ajuda".
in-gathering = Escreva "ajuda" para ver o que você pode fazer aqui.
after-tournament-game = Escreva "tabela do torneio" para ver como está, ou "análise" para ver onde a partida virou.
also-with-secrets = Também: tabuleiro, empate, desistir, ajuda.
after-game = Responda “revanche” ou “nova partida”. Também: análise, estatísticas, ajuda.
picture-of-game = Imagem da posição
tap-help = Toque na sua jogada e depois em Enviar.
button-help = Um toque escreve o e-mail por você. Depois toque em Enviar.
yes-button = Sim
no-button = Não
rules-link = Regras
button = { $command ->
    [hint] Dica
    [undo] Desfazer
    [draw] Propor empate
    [set-level] Mais fácil
    [rematch] Revanche
    [retry] Tentar de novo
   *[review] Análise
  }

## Moves that are not played

nothing-played = Nenhuma jogada foi feita.
no-move-found = Não encontrei nenhuma jogada no seu e-mail, por isso nada mudou.
confirm-move = Você quer jogar { $turn }? Responda “sim” para confirmar, ou mande outra jogada.
which-move = Não sei qual destas jogadas você quer: { $turns }. Mande só uma, por favor.
unreadable-move = Não reconheço nenhuma jogada em “{ $text }”.
board-shows-other = Pelo texto, você joga { $written }, mas, pelo tabuleiro, joga { $drawn }.
board-disagrees = Pelo texto, você joga { $written }, mas o seu tabuleiro mostra outra coisa. { $why }
board-does-not-follow = O seu tabuleiro não corresponde ao de baixo com mais uma jogada sua.
move-and-command = O seu e-mail traz uma jogada, mas também pede para desistir ou voltar atrás. Mande uma coisa de cada vez, por favor.
stale = Essa resposta é para uma posição anterior, e a partida já avançou.
not-your-turn = Não é a sua vez.
game-over = Esta partida já acabou.
game-is-over = A partida acabou.
turn-is-over = A sua vez termina antes de { $rest }.
after-the-game = Isso eu não sei responder, mas “análise” mostra onde a partida se decidiu, e “ajuda” diz o que mais sei fazer.
game-is-on = A nossa partida ainda não acabou. Para jogar outra, mande um novo e-mail ou responda “nova partida”.
needs-thread = Para ter certeza de que é você, preciso receber isso em resposta a um e-mail meu. Pode ser este mesmo.
no-board = Não há nenhum tabuleiro no seu e-mail.
unreadable-rows = Não consigo distinguir as linhas do tabuleiro que você desenhou.
boards-differ = O seu e-mail mostra posições diferentes.
whose-move = Não sei de quem é a vez nesse tabuleiro. Diga com que lado você joga, por favor.
last-move-not-yours = Você joga { $side ->
    [primeiro] primeiro
    [segundo] em segundo lugar
    [brancas] com as brancas
    [pretas] com as pretas
   *[other] com o { $side }
  }, mas nesse tabuleiro a última jogada não foi sua.

## Commands

confirm-rematch = Quer deixar esta partida e começar de novo? Para confirmar, responda “sim”.
confirm-command = { $command ->
    [start] Quer começar agora, com quem está inscrito?
    [resign] Quer desistir desta partida?
    [undo] Quer desfazer a sua última jogada?
    [draw] Quer propor um empate?
    [hint] Quer uma dica? Uma vitória depois de uma dica não vale rating.
   *[other] Você quis dizer o comando “{ $command }”?
  } Para confirmar, responda “sim”.
confirm-pause = Quer prorrogar os seus prazos por { $days } dias? Para confirmar, responda “sim”.
confirm-level = Quer que eu continue no nível { $level }? Para confirmar, responda “sim”.
confirm-stop = Quer deixar de receber os meus e-mails? Para confirmar, responda “sim”.
stop-resigns = Com isso você desistiria destas partidas:
game-at-stake = - { $game }, contra { $opponent }
confirm-forget = Quer que eu apague as suas partidas, os seus ratings e tudo o mais que tenho sobre você? Depois não há como voltar atrás. Para confirmar, responda “sim” a este mesmo e-mail.
resign-or-stop = Quer sair desta partida ou deixar de receber e-mails? Responda “desistir” para abandonar a partida, ou “stop” para não receber mais nada de mim.
nothing-changed = Tudo bem, fica tudo como estava.
here-is-the-board = A partida está assim.
legal-moves = As jogadas permitidas são: { $moves }
not-in-this-game = Isso não tem efeito nesta partida. Escreva “ajuda” para ver o que é possível.
hint = No seu lugar, eu pensaria em jogar { $turn }. A jogada só é feita se você mandar.
reason = { $motive ->
    [wins] Ganha na hora.
    [mates] Dá xeque-mate.
    [blocks] Bloqueia uma linha que eu ia completar.
    [forks] Cria duas ameaças de uma vez.
    [captures] Captura uma peça minha.
    [saves-piece] Salva uma peça atacada.
   *[takes-box] Fecha um quadrado.
  }
why-i-played = { $motive ->
    [wins] Joguei { $turn } porque ganhava a partida.
    [mates] Joguei { $turn } porque dava xeque-mate.
    [blocks] Joguei { $turn } para bloquear uma linha sua.
    [forks] Joguei { $turn } para criar duas ameaças de uma vez.
    [captures] Joguei { $turn } para capturar uma peça sua.
    [saves-piece] Joguei { $turn } para salvar uma peça.
    [takes-box] Joguei { $turn } para fechar um quadrado.
   *[none] Não tive um motivo simples para jogar { $turn }: até onde calculei, parecia o melhor.
  }
no-move-yet = Ainda não joguei.
undone = Desfiz a sua última jogada e a minha resposta.
nothing-to-undo = Você não tem nenhuma jogada para desfazer nesta partida.
no-undo = Neste jogo não é possível desfazer jogadas.
arranged = Anotei a posição dos seus navios.
draw-accepted = Aceito o empate.
draw-declined = Obrigado pela proposta de empate, mas prefiro continuar.
no-draw-offers = Neste jogo eu vou sempre até o fim, por isso não posso aceitar um empate.
level-is = O meu nível é o { $level }. Para mudar, escreva “fácil”, “médio”, “difícil” ou um rating, como “nível 1200”.
level-set = A partir de agora, jogo esta partida no nível { $level }.
master-failed = O programa que joga no nível mestre falhou, por isso eu mesmo fiz esta jogada. Esta partida não vai contar para o rating.
no-such-level = Não tenho esse nível aqui.
language-set = Vou escrever para você em português.
name-set = Na classificação, o seu nome será { $name }.
bad-name = Um nome pode ter até { $most } caracteres, e só letras, algarismos, espaços e hífens.
name-of-bot = Esse nome poderia ser confundido com o meu. Escolha outro, por favor.
paused = Os seus prazos foram prorrogados por { $days ->
    [1] um dia
   *[other] { $days } dias
  }. Até { $date }!
pause-used-up = Você já usou os { $most } dias de pausa deste ano.
pause-too-short = Uma pausa dura pelo menos um dia, por isso nada mudou.
muted = Não vou mais transmitir os comentários do seu adversário nesta partida. Para voltar a recebê-los, escreva “unmute”.
unmuted = Vou voltar a transmitir os comentários do seu adversário.
no-record = Só o xadrez tem arquivo PGN.
record-attached = A partida até aqui segue em anexo, em formato PGN.
cannot-do-that = Não ofereço vantagens, problemas, relógio contra mim, sistema suíço nem mata-mata, então deixei essa parte de fora.
plan-kept = Anotado: { $line }
plan-refused = Descartei “{ $line }”. { $why }
plan-unread = Descartei “{ $line }”, porque não encontrei aí a próxima jogada do seu adversário e a sua resposta.
plans-kept = Anotei uma linha de jogadas condicionais.
plans-dropped = Descartei uma linha de jogadas condicionais: não é permitida ou não a entendi.
plans-cancelled = As suas jogadas condicionais foram canceladas.
stopped = Entendido: você não vai receber mais e-mails meus, a não ser que me desafie de novo.
forgotten = Apaguei o que tinha sobre você. Não tenho como alcançar os e-mails que já estão nas nossas caixas e nas dos seus adversários, nem os registros e backups de quem me administra.
hello = Olá! Eu jogo jogos de tabuleiro por e-mail, uma jogada de cada vez. Escolha um:
name-a-game = Para começar, diga qual jogo você quer, por exemplo “Vamos jogar jogo da velha”. É o mais fácil. Você também pode perguntar “O que é nim?” ou escrever “ajuda”.
how-to-move = Para jogar, responda só com a jogada ou com uma frase simples.
going-quiet = Já são muitos e-mails sem nenhuma jogada, por isso vou ficar em silêncio por um dia, ou até você jogar numa das suas partidas.
commands-heading = Você pode escrever:
command-help = { $command ->
    [board] tabuleiro: ver a posição
    [moves] moves: ver as jogadas permitidas
    [rules] regras: ver como se ganha
    [hint] dica: receber uma sugestão
    [why] por que: perguntar pela minha última jogada
    [undo] desfazer: anular a sua última jogada
    [resign] desistir: abandonar a partida
    [draw] empate: propor um empate
    [set-level] fácil, médio ou difícil: mudar o meu nível
    [cancel-plans] cancel conditions: retirar as suas jogadas condicionais
    [mute] mute: não receber mais palavras do adversário
    [unmute] unmute: voltar a recebê-las
    [rematch] revanche: jogar de novo, trocando de lado
    [retry] retry: continuar de antes da jogada perdedora
    [review] análise: ver onde a partida se decidiu
    [pgn] pgn: receber a partida como arquivo
    [new-game] nova partida: começar outra partida
    [games] partidas: ver as suas partidas em andamento
    [stats] estatísticas: ver os seus resultados e ratings
    [ranking] classificação: ver quem está na frente
    [standings] tabela do torneio: ver como está
    [withdraw] sair do torneio: abandonar as suas partidas nele
    [lobby] sala de espera: ver quem espera um adversário
    [start] iniciar: começar, se você organiza
    [call-off] cancelar o torneio: suspendê-lo
    [add-bot] adicionar bot: deixar-me participar
    [remove] expulsar Pat: tirar alguém da lista
    [name] nome Ana: escolher o seu nome
    [pause] pausa: prorrogar os seus prazos
    [language] language en: escolher outro idioma (de, en, es, fr, pt)
    [stop] stop: não receber mais e-mails meus
    [forget] apagar meus dados: apagar tudo o que tenho sobre você
   *[other] { $command }
  }
games-footer = Para começar, escreva “Vamos jogar xadrez”. Junte “nível fácil” para uma partida leve, ou “contra um amigo” para eu arbitrar. Para mais, escreva “ajuda”.
start-button = Jogar { $game }
start-mail = Vamos jogar { $game }!
how-to-start = Para jogar, escreva “{ $mail }”

## After a game

lost-with = { $kept ->
    [win] Você perdeu ao jogar { $played }; se tivesse jogado { $better }, teria ganhado.
    [draw] Você perdeu ao jogar { $played }; se tivesse jogado { $better }, teria empatado.
   *[unknown] O erro foi jogar { $played }; era melhor jogar { $better }.
  }
offer-retry = Responda “tentar de novo” para voltar à posição anterior a essa jogada.
offer-level = Para uma partida mais equilibrada, responda “revanche { $rating }”, e eu jogo mais ou menos com esse rating.
no-retry = Só posso retomar uma partida terminada em que não havia nada escondido, a partir de uma jogada sua.
no-review-yet = Para isso, é preciso esperar o fim da partida.
no-review = Não faço análise de jogos com informação escondida.
review-heading = Estas foram as jogadas que decidiram a partida.
review-clean = Não encontrei nenhuma jogada que tenha mudado o rumo desta partida.
review-opening = Abertura: { $name }.
review-tally = { $side }: { $inaccuracies } { $inaccuracies ->
    [1] imprecisão
   *[other] imprecisões
  }, { $mistakes } { $mistakes ->
    [1] erro
   *[other] erros
  }, { $blunders } { $blunders ->
    [1] erro grave
   *[other] erros graves
  }.
review-graph = A chance de vitória ({ $side }), jogada a jogada.
review-key = Em cada tabuleiro, a jogada feita está em vermelho e a melhor em verde.
review-move = Jogada { $number } ({ $side }): { $played } foi { $grade ->
    [inaccuracy] uma imprecisão
    [mistake] um erro
   *[blunder] um erro grave
  }.
review-grade = { $grade ->
    [inaccuracy] Imprecisão.
    [mistake] Erro.
   *[blunder] Erro grave.
  }
review-chance = A chance de vitória caiu de { $kept }% para { $left }%.
review-proven = { $change ->
    [win-to-draw] Transformou uma vitória em empate.
    [win-to-loss] Transformou uma vitória em derrota.
    [at-once] Contra o melhor jogo a partida estava perdida, mas agora se perde de imediato.
   *[draw-to-loss] Transformou um empate em derrota.
  }
review-allows = A resposta é { $answer }.
review-better = Era melhor { $better }.
review-better-line = Era melhor { $better }, e poderia seguir { $line }.
review-retry = Para tentar de novo a partir daí, responda “retry { $number }”.
review-retry-button = Tentar de novo daqui

## Lists

no-open-games = Você não tem partidas em andamento.
open-games = Estas são as suas partidas em andamento.
game-standing = { $turn ->
    [yours] É a sua vez, até { $date }
    [theirs] É a vez do adversário, até { $date }
   *[waiting] Ainda não começou
  }
game-against = { $game } contra { $opponent }
no-stats = Você ainda não terminou nenhuma partida.
stats-heading = Estes são os seus resultados.
tally-line = - { $game }, { $opponents }: { $won ->
    [1] 1 vitória
   *[other] { $won } vitórias
  }, { $drawn ->
    [1] 1 empate
   *[other] { $drawn } empates
  }, { $lost ->
    [1] 1 derrota
   *[other] { $lost } derrotas
  }
rating-line = { $standing ->
    [provisional] - O seu rating em { $game } é { $rating } (provisório).
   *[established] - O seu rating em { $game } é { $rating }.
  }
ranking-heading = Esta é a classificação de { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Ninguém tem ainda um nome e partidas suficientes para aparecer.
own-place = Com { $rating } pontos, você está em { $place }º lugar. Para escolher ou mudar o seu nome, escreva uma linha como: nome Ana
unranked = Você ainda não tem rating neste jogo.
provisional = O seu rating é provisório até você jogar cinco partidas valendo rating, contra mim ou contra pelo menos três pessoas.

## Mail that finds no game

no-game = Você não tem nenhuma partida em andamento comigo. Para começar uma, escreva “Vamos jogar jogo da velha”.
which-game = De qual partida se trata? Responda a um e-mail dela, ou acrescente uma linha com “Game:” e o código.
not-your-game = Essa partida é de outra pessoa, por isso não mexi nela. Para começar a sua, escreva “Vamos jogar jogo da velha”.
other-address = Essa partida é jogada de outro endereço, por isso não mexi nela. Responda a partir de { $address }. Se esse endereço também for seu, responda “link” e eu perguntarei lá se devo unir os dois.
how-to-link = Para unir dois endereços, pegue um e-mail meu sobre uma partida do primeiro e responda a partir do segundo. Depois eu digo o que fazer.
link-asked = Perguntei no seu outro endereço. Assim que você responder “sim” de lá, poderá jogar pelos dois.
confirm-link = { $address } também é um endereço seu? Se for, responda “sim” a este mesmo e-mail. Quem tiver esse endereço poderá jogar as suas partidas. Se não for seu, não faça nada.
linked = De agora em diante, { $address } também conta como seu endereço.
bad-code = Esse código não serve: pode ter um erro, já ter sido usado ou ser para outro endereço.
game-damaged = Desculpe, os meus dados dessa partida estão danificados e não consigo continuá-la. Se quiser, comece outra.
game-lost = Sinto muito: os meus dados tiveram de ser restaurados de um backup, e a sua partida de { $game } (adversário: { $opponent }) não está nele. Ela não conta. Comece de novo; você pode mandar a posição.
too-large = O seu e-mail passa do meu limite de { $bytes } bytes, por isso não o li. Mande de novo sem anexos, por favor.
cannot-open = Não consigo abrir o seu e-mail, porque está criptografado ou dentro de um winmail.dat. Mande de novo em texto simples ou HTML, por favor.

## Between people

waiting-for = Vou arbitrar esta partida. Ela começa quando { $address } responder a todos com um sim ou uma jogada; até lá, não escrevo para esse endereço.
pass-on-code = Vou arbitrar esta partida. Encaminhe este e-mail ao seu adversário, ou passe o meu endereço e a linha abaixo. A partida começa quando ele me mandar essa linha.
join-link = Entrar na partida
invite-button = Convidar o adversário
invite-mail = Quer jogar { $game } comigo por e-mail? Para entrar, mande a linha abaixo para { $address }, que cuida do tabuleiro.
join-help = Este e-mail foi encaminhado para você?
still-waiting = Esta partida ainda não começou: falta o seu adversário entrar. Para retirar o convite, escreva “desistir”.
not-with-yourself = O seu adversário precisa ter um endereço próprio.
say-yes-to-join = { $opponent } convida você para uma partida de { $game }, e eu serei o árbitro. Responda “sim” para começar, ou “não” para recusar.
refereeing = A sua partida de { $game } começou, e eu sou o árbitro. Mande as jogadas em resposta aos meus e-mails. { $opponent } vai recebê-las por meu intermédio.
declined = Você recusou o convite, e eu já avisei quem convidou.
declined-by-guest = O seu convite foi recusado.
withdrawn = O seu convite foi retirado.
offer-made = { $offer ->
    [draw] Transmiti a sua proposta de empate.
    [undo] Perguntei ao seu adversário se você pode desfazer a sua última jogada.
   *[rematch] Transmiti a sua proposta de revanche.
  }
offer-received = { $offer ->
    [draw] { $opponent } propõe empate. Responda “sim” para aceitar, ou jogue para recusar.
    [undo] { $opponent } pede para desfazer a última jogada que fez. Responda “sim” para permitir, ou jogue para recusar.
   *[rematch] { $opponent } propõe uma revanche. Responda “sim” para aceitar.
  }
offer-turned-down = { $opponent } recusou a sua proposta.
offer-refused = Você recusou a proposta.
offered-before = Essa proposta já foi feita nesta posição, e só vale uma vez.
no-offer-open = O seu adversário não tem nenhuma proposta em aberto, por isso não há nada para aceitar.
undo-agreed = Combinado: as jogadas foram desfeitas.
may-retract = Se não era essa a jogada, responda “desfazer” antes que { $opponent } jogue. Ninguém precisa concordar.
you-retracted = A sua jogada foi desfeita.
they-retracted = { $opponent } desfez a última jogada, que eu tinha tirado de uma frase e talvez entendido mal.
no-hints = Não dou dicas em partidas entre pessoas.
no-levels = Uma partida entre pessoas não tem nível.
opponent-paused = { $opponent } está ausente e tem mais { $days ->
    [1] um dia
   *[other] { $days } dias
  } para jogar.
opponent-gone = O seu adversário deixou de jogar aqui.
reminder = Ainda é a sua vez. Este é o meu único lembrete.
restored = Sinto muito: os meus dados tiveram de ser restaurados de um backup, por isso as últimas jogadas podem faltar. A partida continua da posição abaixo, e o prazo recomeça.
span = { $count } { $count ->
    [1] { $unit ->
        [days] dia
        [hours] hora
        [minutes] minuto
       *[seconds] segundo
      }
   *[other] { $unit ->
        [days] dias
        [hours] horas
        [minutes] minutos
       *[seconds] segundos
      }
  }
pace-per-move = Tempo por lance: { $time }.
pace-bank = Cada lado tem uma reserva de { $time }, à qual cada lance soma { $gain }, sem passar desse total.
usual-pace = O tempo habitual por lance.
bad-terms = Não entendi "{ $line }". Escreva como em "Clock: 3 days", "Clock: 10 days + 1" ou "Rounds: 2".
bad-pace = O relógio pode dar de dez segundos a 365 dias, e um lance não pode somar mais do que a reserva inteira.
bad-rounds = Nos meus torneios todos jogam contra todos, uma ou duas vezes. Então "Rounds:" pode ser 1 ou 2.
seek-counts = Você está na lista, e eu escrevo quando tiver um adversário. Responda "desisto" para sair dela.
confirm-seek = Responda "sim" e eu procuro um adversário. Ele nunca verá o seu endereço.
confirm-seeking = Quer que eu procure alguém para uma partida de { $game }? Se quiser, responda "sim".
others-waiting = Outras pessoas à espera de uma partida de { $game }: { $count }.
seek-lapsed = Em 14 dias ninguém pediu uma partida de { $game } no seu ritmo, então tirei você da lista. Responda "sim" para jogar contra mim.
lobby-heading = Estes jogadores esperam um adversário:
seek-line = - { $game }, rating { $rating }. { $pace }
lobby-empty = Ninguém está esperando um adversário agora.
how-to-seek = Escreva por exemplo "Quero jogar xadrez com qualquer pessoa". Você joga com quem pedir o mesmo jogo e o mesmo ritmo. Uma linha como "Clock: 3 days" define o tempo por lance.
confirm-tournament = Quer organizar um torneio de { $game }? Se quiser, responda "sim".
tournament-terms = { $rounds ->
    [twice] Neste torneio de { $game } todos jogam contra todos duas vezes, todas as partidas ao mesmo tempo.
   *[once] Neste torneio de { $game } todos jogam contra todos, todas as partidas ao mesmo tempo.
  }
gather-by-code = Passe aos jogadores o meu endereço e a linha abaixo. Quem me enviar essa linha está inscrito.
gather-by-reply = Quem recebeu a sua mensagem entra respondendo sim a todos. Os outros me enviam a linha abaixo.
organiser-commands = Quando houver pelo menos três, responda "iniciar" a esta mensagem. Até lá, você também pode responder "adicionar bot", "expulsar Pat" ou "cancelar o torneio". Uma resposta a esta mensagem vale como sua, então repasse só a linha.
say-yes-to-enter = Convidaram você para um torneio de { $game }, que eu arbitro. Responda "sim" para entrar.
entered = Você está dentro, como { $name }.
wait-for-start = Quando começar, você recebe uma mensagem para cada partida. Até lá, responda "Name: Pat" para escolher o seu nome, ou "desisto" para sair.
left-gathering = Você não está mais entre os jogadores.
member-added = { $name } participa.
member-removed = { $name } não está mais entre os jogadores.
you-were-removed = Quem organiza o torneio de { $game } tirou você da lista.
called-off = O torneio de { $game } foi cancelado.
tournament-begun = O torneio começou, com { $games } partidas. Cada jogador recebe uma mensagem para cada uma das suas. Responda "tabela do torneio" para ver como está.
mail-budget = Serão cerca de { $mails } mensagens, e posso enviar { $limit } por dia. { $days ->
    [1] Esse limite não vai atrasá-lo.
   *[other] Então vai durar pelo menos { $days } dias.
  }
tournament-title = { $first } - { $second }, torneio de { $game } { $id }
tournament-game = O torneio de { $game } começou. Esta conversa é a da sua partida contra { $opponent }; envie os seus lances respondendo aqui.
no-tournament = Isso exige um torneio já iniciado. Escreva em resposta a uma mensagem desse torneio.
tie-breaks = O desempate é por vitórias e depois por SB: os pontos dos adversários vencidos e metade dos empatados.
confirm-withdraw = Quer sair do torneio? Você desistiria de todas as suas partidas abertas nele ({ $games }). Se quiser, responda "sim".
you-withdrew = Você saiu do torneio. As suas partidas terminadas continuam valendo.
tournament-over = O torneio de { $game } terminou. Obrigado por jogar! Esta é a tabela final.
has-begun = Isso já começou, então os jogadores não podem mais mudar.
was-called-off = Isso foi cancelado, ou não começou em 30 dias.
gathering-full = As { $most } vagas estão ocupadas.
too-few-players = São precisos { $least } jogadores para começar, e há { $count }. Você pode esperar, ou adicionar um bot.
only-organiser = Só quem organiza pode fazer isso.
no-such-member = Não sei de que jogador se trata. Escreva o nome como está na lista.
not-in-tournament = Numa partida de torneio não se desfaz lance nem há revanche.
id-renewed = O seu adversário recebeu uma cópia do seu e-mail, e com ela poderia escrever em seu nome. Por isso você tem um código novo, e os meus e-mails anteriores não valem mais. Responda a este, e só para mim.
move-by = Jogue até { $date } para não perder por tempo.

## Tic-tac-toe and gomoku

mnk-bad-size = Um tabuleiro tem de 3 a { $most } casas de cada lado, por isso { $size } não serve.
mnk-bad-row = Em { $size }, a linha vencedora tem de 3 a { $most } casas, e não { $row }.
mnk-other-size = Esse tabuleiro não é { $size }.
uneven-marks = Esse tabuleiro tem { $crosses } X e { $noughts } O, o que é impossível: o X começa, e depois cada um joga uma vez.
two-winners = Nesse tabuleiro, os dois lados têm uma linha vencedora.
played-on-after-win = Nesse tabuleiro, o jogo continuou depois de uma linha vencedora.
mnk-no-such-number = A casa { $cell } não existe: as casas vão de 1 a 9, ou de a1 a c3.
no-such-cell = A casa { $cell } não existe: as casas vão de { $first } a { $last }.
mnk-cell-taken = A casa { $cell } já tem um { $mark }.
mnk-mark-missing = No seu tabuleiro falta o { $mark } da casa { $cell }.
mnk-place = { $cell ->
    [1] 1 (em cima, à esquerda)
    [2] 2 (em cima, no meio)
    [3] 3 (em cima, à direita)
    [4] 4 (no meio, à esquerda)
    [5] 5 (centro)
    [6] 6 (no meio, à direita)
    [7] 7 (embaixo, à esquerda)
    [8] 8 (embaixo, no meio)
   *[9] 9 (embaixo, à direita)
  }
mnk-variant = Ganha quem fizer { $row } em linha; a1 é o canto superior esquerdo.
mnk-prompt-numbers = Responda com uma casa livre: { $cells }.
mnk-prompt = Responda com uma casa livre, por exemplo { $example }.
mnk-goal = Ganha quem primeiro alinhar { $row } marcas na horizontal, na vertical ou na diagonal. X e O marcam uma casa livre, um de cada vez.
mnk-primer-numbers = As casas são numeradas assim:
mnk-primer = Indique a casa pela letra da coluna e pelo número da linha.
winning-row = Linha completa: { $cells }.
board-full = O tabuleiro está cheio.

## Connect four

four-no-such-column = A coluna { $column } não existe: as colunas vão de 1 a 7.
four-column-full = A coluna { $column } está cheia.
four-floats = Nesse tabuleiro há uma peça sem nada por baixo.
four-has-letters = O tabuleiro de quatro em linha tem números acima das colunas.
four-move = na coluna { $column }
four-prompt = Responda com uma coluna: { $columns }.
four-goal = Ganha quem primeiro alinhar quatro peças na horizontal, na vertical ou na diagonal. Cada peça cai até o fundo da coluna.
four-primer = Indique o número de uma coluna, e a sua peça cai até o fundo dela.
four-in-a-line = Quatro em linha!

## Nim

nim-bad-piles = O nim tem de 1 a { $piles } pilhas, cada uma com 1 a { $objects } objetos.
nim-bars-disagree = Numa das suas pilhas, os traços não correspondem ao número.
nim-unreadable = Não reconheço nenhuma jogada em { $text }. Por exemplo, B2 tira 2 da pilha B.
nim-no-such-pile = A pilha { $pile } não existe.
nim-pile-empty = A pilha { $pile } está vazia.
nim-takes-nothing = É preciso tirar pelo menos um objeto.
nim-too-few = Na pilha { $pile } só { $count ->
    [1] resta um objeto
   *[other] restam { $count } objetos
  }.
nim-move = { $token } ({ $objects } da pilha { $pile })
nim-prompt = Responda com a pilha e quantos objetos quer tirar, por exemplo { $example }.
nim-last-loses = Quem tirar o último objeto perde.
nim-last-wins = Quem tirar o último objeto ganha.
nim-primer = Em cada jogada, tire um ou mais objetos de uma só pilha: B2 tira 2 da pilha B.

## Dots and boxes

dots-bad-size = O jogo dos pontinhos tem de 3 a { $most } pontos de cada lado, por isso { $size } não serve.
dots-box-unowned = Nesse tabuleiro há um quadrado fechado sem A nem B dentro.
dots-box-open = Nesse tabuleiro há um quadrado que tem dono, mas não tem os quatro lados.
dots-misaligned = No tabuleiro que você desenhou, as linhas verticais não estão alinhadas com os pontos.
dots-unreadable = Não reconheço nenhuma linha em { $text }. Por exemplo, 1-2 liga os pontos 1 e 2.
no-such-dot = O ponto { $dot } não existe: os pontos vão de 1 a { $last }.
dots-not-neighbours = Os pontos { $one } e { $other } não são vizinhos na horizontal nem na vertical.
dots-line-drawn = A linha { $line } já foi traçada.
dots-prompt = Responda com uma linha, por exemplo { $example }.
dots-goal = Ganha quem fechar mais quadrados.
dots-take-all = Fechar as { $boxes } caixas
dots-leave-two = Fechar { $boxes } e deixar duas
dots-primer = Ligue dois pontos vizinhos. Quem fecha um quadrado fica com ele e joga de novo; você pode mandar juntas todas as linhas da sua vez, separadas por vírgulas.
dots-ending = O placar ficou em { $most } a { $least }.

## Chess

chess-impossible = Essa posição é impossível no xadrez.
chess-kings-touch = Essa posição é impossível no xadrez: os reis estão lado a lado.
chess-unreadable = Não reconheço em { $text } um lance de xadrez, do tipo e4, Nf3 ou O-O.
chess-illegal = { $text } não é um lance válido nesta posição.
chess-in-check = O seu rei está em xeque, e { $text } não resolve isso.
chess-exposes-king = { $text } deixaria o seu rei em xeque.
chess-no-capture = Não há nada para capturar em { $square }.
chess-own-piece = Já há uma peça sua em { $square }.
chess-cannot-reach = { $piece ->
    [pawn] Nenhum peão seu pode ir para { $square }.
    [knight] O seu cavalo não pode ir para { $square }.
    [bishop] O seu bispo não pode ir para { $square }.
    [rook] A sua torre não pode ir para { $square }.
    [queen] A sua dama não pode ir para { $square }.
   *[king] O seu rei não pode ir para { $square }.
  }
chess-cannot-castle = Você não pode fazer esse roque: o rei e a torre não podem ter se movido, não pode haver nada entre eles, e o caminho do rei não pode estar sob ataque.
chess-ambiguous = { $text } pode ser qualquer um destes lances: { $moves }.
chess-other-history = Os lances antes de { $text } não são os últimos desta partida.
chess-wrong-number = Estamos no lance { $due }, e não no { $number }.
chess-record-fails = A anotação da partida tem um erro no lance { $number }. { $why }
chess-record-unreadable = Não entendo “{ $text }” no registro da partida, e só retomo um registro inteiro.
chess-record-null-move = O registro da partida tem um lance nulo, o que o xadrez não permite.
chess-record-too-long = O registro da partida é longo demais. Envie-o sem os comentários, ou envie um FEN.
chess-record-open-comment = Um comentário ou uma variante do registro não se fecha, então podem faltar lances.
chess-record-lacks-start = O registro da partida não começa no lance 1. Envie-o inteiro, ou envie um FEN.
chess-other-variant = Só jogo xadrez normal, não { $name }.
chess-check = Xeque!
chess-prompt = Responda com um lance, por exemplo { $example }.
chess-goal = Ganha quem der xeque-mate no rei adversário. Há empate por rei afogado, por tripla repetição, após cinquenta lances sem captura nem movimento de peão, e quando faltam peças para dar mate.
chess-primer = Escreva os lances como Nf3, g1f3 ou O-O. Eu uso as letras inglesas: K é o rei, Q a dama, R a torre, B o bispo e N o cavalo.
chess-legend = No diagrama de letras, as brancas são as maiúsculas.
checkmate = Xeque-mate.
stalemate = Rei afogado.
insufficient-material = Nenhum dos lados tem peças suficientes para dar mate.
fifty-moves = Foram cinquenta lances sem captura nem movimento de peão.
repetition = A mesma posição apareceu três vezes.

## Ghost

ghost-other-list = Essa partida foi jogada com a lista de palavras { $list }, que eu não tenho.
ghost-unreadable = Preciso de uma só letra, e { $text } não serve.
ghost-other-fragment = O fragmento é “{ $fragment }”, e cada jogada acrescenta uma letra a ele.
ghost-only-at-end = Nesta partida, a letra vai sempre no fim.
ghost-nothing-to-challenge = Ainda não há nenhum fragmento para contestar.
ghost-too-long = Não existe palavra tão comprida, por isso só resta contestar.
ghost-word-does-not-fit = Preciso de uma palavra em inglês, de { $least } letras ou mais, que se possa formar a partir de { $fragment }, e { $word } não serve.
ghost-not-in-list = { $word } não está na minha lista de palavras em inglês. Diga outra, ou escreva “desistir”.
ghost-letter = { $letter } (formando { $fragment })
ghost-challenge = CHALLENGE! (contestação)
ghost-word = a palavra { $word }
ghost-no-word = BLUFF! (nenhuma palavra)
ghost-prompt = Responda com uma letra, ou com CHALLENGE! se achar que nenhuma palavra em inglês serve.
ghost-prompt-either-end = Responda com o novo fragmento, por exemplo S{ $fragment } ou { $fragment }S, ou com CHALLENGE! se achar que nenhuma palavra em inglês serve.
ghost-prompt-word = Depois de “Word:”, diga uma palavra em inglês que se possa formar a partir de { $fragment }, ou escreva “desistir”.
ghost-goal = Perde quem completar uma palavra em inglês de { $least } letras ou mais. Uma letra que não leva a palavra nenhuma é um blefe: quem a jogou perde se houver contestação e não souber dizer uma palavra.
ghost-primer = Cada um, na sua vez, acrescenta uma letra no final, para ir formando uma palavra em inglês, mas sem completar nenhuma.
ghost-primer-either-end = Cada um, na sua vez, acrescenta uma letra no início ou no final, para ir formando uma palavra em inglês, mas sem completar nenhuma.
ghost-completed = { $word } é uma palavra em inglês.
ghost-challenge-fails = { $word } serve, por isso quem contestou perde.
ghost-challenge-holds = Nenhuma palavra foi apresentada, por isso quem contestou ganha.

## Battleship

ships-bad-size = A batalha naval é jogada em 10x10 ou 5x5, por isso { $size } não serve.
ship-name = { $ship ->
    [Carrier] porta-aviões
    [Battleship] encouraçado
    [Cruiser] cruzador
    [Submarine] submarino
    [Destroyer] destróier
   *[Patrol] navio-patrulha
  }
ship-with-length = { $ship } { $length }
ship-missing = Na sua frota falta o { $ship }. Mande todos os navios num só e-mail, por favor.
ship-misshapen = O { $ship } ocupa { $length } casas em linha reta.
ship-off-board = O seu { $ship } não cabe no tabuleiro.
ships-touch = O seu { $one } e o seu { $other } estão encostados, e só podem se tocar pelos cantos.
ships-too-late = Já houve tiros contra a sua frota, por isso os navios ficam onde estão.
shot-again = Você já atirou em { $cell }.
shot-needs-answer = Primeiro preciso da resposta ao tiro em { $cell }, por exemplo “{ $cell }: MISS” (água).
shot-of-unknown-game = Você responde a um tiro, mas não conheço essa partida. Não posso retomá-la, porque as frotas ficam ocultas. Responda ao último e-mail da nossa partida, ou comece outra sem essa resposta.
shot-not-asked = Nesta partida sou eu que guardo as frotas, por isso { $cell } não precisa de resposta.
shot-cannot-miss = { $cell } não pode ser água: pelas respostas anteriores, a frota só cabe se houver um navio aí.
shot-cannot-hit = { $cell } não pode ser um acerto: pelas respostas anteriores, nenhum navio cabe aí sem encostar em outro.
shot-must-sink = Se o tiro em { $cell } acertou, então afundou um navio, porque não há espaço para um maior.
shot-cannot-sink = O tiro em { $cell } não pode afundar um navio de tamanho { $length }: isso contradiz as respostas anteriores.
ships-theirs = Seus tiros
ships-yours = Seus navios
ships-theirs-afloat = Falta afundar: { $ships }.
ships-yours-afloat = Dos seus ainda flutuam: { $ships }.
shot-misses = { $cell }: água
shot-hits = { $cell }: acertou
shot-sinks = { $cell }: { $ship } afundado
ships-prompt = Responda com a casa em que quer atirar, por exemplo { $example }.
ships-prompt-answer = Responda com o resultado de { $cell } e com o seu tiro, por exemplo “{ $cell }: MISS” e “Shot: { $example }”.
ships-goal = Ganha quem primeiro afundar todos os navios do adversário. Os tamanhos são estes: { $lengths }. Os navios ficam em linha reta e não se encostam.
ships-primer = X marca um acerto (HIT), e O um tiro na água (MISS). No fim, a linha Commitment prova que a outra frota não saiu do lugar. Até o primeiro tiro contra a sua frota, você pode mandar outra, com uma linha por navio, como “Cruiser: A1 horizontal”.
ships-primer-kept = X marca um acerto (HIT), e O um tiro na água (MISS). É você quem guarda a sua frota, por isso responda a cada tiro meu antes de atirar. No fim, a linha Commitment prova que os meus navios não saíram do lugar.
ships-all-sunk = Esse era o último navio.
ships-revealed =
    { $line }
    O valor de Commitment é o SHA-256 do que vem depois de “Fleet: ” nessa linha, sem a quebra de linha.

## Sprouts

sprouts-bad-count = O sprouts começa com 1 a { $most } pontos.
sprouts-needs-record = O estado dos pontos não basta para definir a posição. Mande as jogadas feitas até aqui, depois de “Game record:”.
sprouts-status-differs = O estado que você mandou não corresponde ao de baixo com mais uma linha, ou serve para várias linhas.
sprouts-unreadable = Não reconheço nenhuma linha em { $text }. Por exemplo, 1-2 liga os pontos 1 e 2.
sprouts-other-dot = O próximo ponto novo é o número { $dot }.
sprouts-dot-spent = Cada ponto aceita três pontas de linha, e o ponto { $dot } já tem { $lines }.
sprouts-apart = Não é possível ligar os pontos { $one } e { $other } sem cruzar uma linha.
sprouts-no-such-way = Nenhuma linha passa como { $text } indica. Entre colchetes vão todos os outros pontos vivos de cada lado dela.
sprouts-ambiguous = A linha { $line } pode ser traçada de { $count } maneiras. Responda com uma letra.{ $list }
sprouts-way = { $letter }) { $way }
sprouts-alone = { $line }, longe dos outros pontos
sprouts-beside = { $line }, com { $dots } de um só lado
sprouts-parting = { $line }, separando { $one } de { $other }
sprouts-prompt = Responda com dois pontos, por exemplo { $example }.
sprouts-goal = Ligue dois pontos, ou um ponto a si mesmo, sem cruzar nenhuma linha; na linha nasce um ponto novo. Cada ponto aceita três pontas de linha. Perde quem não puder jogar.
sprouts-primer = Ligue dois pontos, como em 1-2, ou um ponto a si mesmo, como em 1-1. Se houver várias maneiras, eu pergunto qual. Um ponto com três linhas está morto.
sprouts-no-line-left = Não há mais nenhuma linha para traçar.

## Games for groups

table-terms = Vamos de { $game }, para { $least } a { $most } pessoas. Eu modero, para que todos possam jogar.
table-begins = O jogo começa! Responda a este e-mail, nem que seja com “status”: enquanto você nunca tiver me respondido, não envio mais nada.
table-has-begun = O jogo começou, e cada jogador recebeu o primeiro e-mail.
table-order-kept = Anotado. Até a fase acabar, uma nova ordem substitui esta.
table-only-order = Não repasso as palavras que acompanham uma ordem. O que os outros devem ouvir, escreva abaixo de uma linha “Say:”.
table-confirm-order = A ordem abaixo é o que você quis dizer? Ela só vale se você responder “sim”.
table-line = { $line }
table-late-order = O seu e-mail responde a uma fase que já acabou, então não tirei dele nenhuma ordem. A situação é esta; responda a este e-mail para continuar.
table-late-words = O seu e-mail responde a uma fase que já acabou. Caso contenha um segredo, só repassei o que estava abaixo de “Say:”. Responda a este e-mail para continuar.
table-late-talk = Você escreveu isso para uma fase anterior, e agora mais gente ouviria. Por isso não contei a ninguém.
table-talk-cut = De um e-mail repasso no máximo { $pieces } mensagens de { $length } caracteres. Envie o resto de novo, por favor.
table-talk-empty = Não encontrei nada para repassar abaixo de “Say:” ou “To:”.
table-needs-reply = Qualquer pessoa poderia ter enviado isso em seu nome, então não fiz nada. Envie como resposta a este e-mail.
table-id-renewed = Outro jogador também recebeu o seu e-mail e poderia escrever em seu nome. Por isso você tem um novo identificador, e só valem respostas a este e-mail e aos próximos. Escreva só para mim.
table-will-hear = { $count ->
    [0] Não há ninguém para ouvir as suas palavras.
   *[other] As suas palavras vão para { $names }.
  }
table-says = { $hearers ->
    [one] { $name } diz, só para você:
   *[all] { $name } diz:
  }
table-reminder = A mesa ainda espera por você, e o tempo está acabando.
table-you-missed = Nenhuma ordem sua chegou a tempo, então o jogo seguiu sem ela.
table-you-are-out = Você perdeu dois prazos seguidos, então saiu deste jogo, e não envio mais nada sobre ele.
table-you-have-left = Você saiu deste jogo.
table-bot-takes-seat = De agora em diante eu jogo no seu lugar. Qualquer resposta o devolve a você.
table-cannot-pause = Uma mesa inteira não pode esperar por uma pessoa, então este jogo não tem pausa.
table-restored = Fui restaurado de um backup, e o prazo recomeça. Confira abaixo se a sua ordem está como você a deu.
table-is-over = Este jogo acabou. Peça outro quando quiser.
table-stop-leaves = Você também sairia de todos os seus jogos em grupo.
table-ends-by = Esta fase acaba quando todas as ordens chegarem, ou então em { $date }, às { $time } UTC.
table-also = Também: “Say:” acima de palavras para os outros, status, regras, desistir.
table-tap-help = Toque na sua escolha e depois em Enviar.
table-say-yes = Você tem um convite para uma partida de { $game }, que eu modero. Responda sim para entrar.
table-organiser = Quando houver gente suficiente, responda start a este e-mail. Até lá, também pode responder add bot, remove Pat ou cancel. Uma resposta a este e-mail conta como sua, então repasse só a linha.
table-wait-for-start = Eu escrevo quando o jogo começar. Até lá, responda “Name: Pat” para escolher o seu nome, ou desistir para sair.
table-removed = O seu nome foi tirado da lista para { $game }.
table-called-off = A partida de { $game } foi cancelada.
table-games = Para três ou mais, eu modero { $games }.
no-order-wanted = Essa ordem não é esperada de você agora, então não fiz nada com ela.
nobody-called = Não encontro ninguém no jogo com o nome “{ $name }”. Escolha entre { $names }.
words-too-long = São { $length } caracteres, e eu aceito { $most }. Encurte, por favor.
words-missing = Não encontrei palavras depois de “{ $label }”.
talk-is-public = Este jogo não tem mensagens privadas, então não repassei nada. Escreva “Say:” acima do que todos podem ler.
talk-needs-label = Não repassei nada, caso seja segredo. Escreva “Say:” acima do que todos podem ler.
too-few-left = Restou pouca gente, então o jogo termina aqui.
winners-are = { $count ->
    [one] { $names } vence!
   *[other] { $names } dividem a vitória!
  }
waiting-for-writer = { $name } está com a caneta. Eu aviso quando for a sua vez.
mafia-title = Máfia
mafia-rules = A Máfia ({ $mafia } de vocês) se conhece e mata alguém a cada noite. De dia todos falam e votam; quem recebe os votos de mais da metade dos vivos sai. A cidade vence quando não resta Máfia, e a Máfia quando iguala os outros em número.
mafia-rules-of-helpers = A cidade tem dois aliados secretos. A cada noite o médico (Doctor) protege alguém, e o policial (Cop) descobre se alguém é da Máfia.
mafia-night-falls = Cai a noite { $number }. Uma a uma, as janelas se apagam.
mafia-day-breaks = Amanhece o dia { $number }, e o sino chama a cidade para a praça.
mafia-winner = { $side ->
    [Mafia] Ninguém mais pode enfrentá-la. A Máfia vence!
   *[Town] A Máfia acabou, e a cidade dorme em paz. A cidade vence!
  }
mafia-found-dead = { $variety ->
    [0] Contam-se as cabeças, e contam-se de novo. Uma porta ficou fechada: { $name } morreu.
    [1] O padeiro é o primeiro a ver o chapéu na fonte. { $name } não sobreviveu à noite.
    [2] Uma lâmpada ainda arde numa janela, e o chá está frio. { $name } morreu.
   *[3] Os cães latiram às três, e ninguém ousou olhar. { $name } não virá mais à praça.
  }
mafia-quiet-night = Uma porta após a outra se abre, até a última. Ninguém morreu esta noite.
mafia-eliminated = { $variety ->
    [0] As mãos se erguem, e a praça se cala. A cidade escolheu { $name }.
   *[1] Nenhum apelo adianta. Ao pôr do sol, os portões se fecham atrás de { $name }.
  }
mafia-no-majority = A cidade discute até o anoitecer, e nenhum nome tem maioria. Todos voltam para casa e trancam a porta.
mafia-was = { $role ->
    [Mafia] No casaco há uma luva preta: { $name } era da Máfia!
    [Doctor] No casaco há um estetoscópio: { $name } era o médico.
    [Cop] No casaco há um distintivo: { $name } era o policial.
   *[Villager] No casaco há só uma chave: { $name } era inocente.
  }
mafia-left-town = { $name } saiu da cidade e deixou um casaco.
mafia-votes-for = Contra { $name } ({ $count }): { $voters }
mafia-votes-for-nobody = Contra ninguém ({ $count }): { $voters }
mafia-you-are = { $role ->
    [Mafia] Você é da Máfia. Faça cara de inocente.
    [Doctor] Você é o médico, do lado da cidade. Só você sabe.
    [Cop] Você é o policial, do lado da cidade. Só você sabe.
   *[Villager] Você é da cidade. Suas armas são a astúcia e o voto.
  }
mafia-you-are-dead = Você está fora. Pode assistir até o fim, e vence se o seu lado vencer.
mafia-ask = { $deed ->
    [kill] Quem morre esta noite? Responda “Kill: NOME”. O que mais você escrever esta noite vai só para o resto da Máfia.
    [protect] Quem você protege esta noite? Responda “Protect: NOME”. Pode escolher a si, mas ninguém duas vezes seguidas.
    [investigate] Quem você investiga esta noite? Responda “Investigate: NOME”, e saberá ao amanhecer.
   *[vote] Quem a cidade deve expulsar? Responda “VOTE: NOME” ou “VOTE: nobody”. Para falar com a cidade, basta escrever; junto de um voto, ponha “Say:” acima das suas palavras.
  }
mafia-votes-needed = São precisos { $count } votos.
mafia-sleep = Esta noite você só precisa dormir.
mafia-your-order = { $deed ->
    [kill] Você escolhe matar { $name }.
    [protect] Você protege { $name } esta noite.
    [investigate] Você investiga { $name } esta noite.
   *[vote] Você vota para expulsar { $name }.
  }
mafia-you-spare = Você vota para não expulsar ninguém.
mafia-nobody = ninguém
mafia-masks-off = As máscaras caem:
mafia-night-was = Na noite { $number }, { $deeds }.
mafia-deed-was = { $deed ->
    [kill] a Máfia atacou { $name }
    [protect] o médico protegeu { $name }
   *[investigate] o policial investigou { $name }
  }
mafia-nothing-happened = ninguém se mexeu
mafia-name-needed = Esta noite você precisa indicar alguém.
mafia-not-twice = Você protegeu { $name } na noite passada. Escolha outra pessoa.
mafia-not-yourself = Escolha alguém que não seja você.
mafia-other-order = Você não pode dar essa ordem agora. Não contei a ninguém.
mafia-night-order-by-day = Isso parece a sua ordem para a noite, então não contei a ninguém. Envie quando anoitecer, ou ponha “Say:” acima se a cidade deve ouvir.
mafia-dead-are-silent = Os mortos não falam: ninguém ouve você.
mafia-town-sleeps = A cidade dorme, e ninguém ouve você. Poderá falar de novo ao amanhecer.
fictionary-title = Jogo do dicionário
fictionary-rules = Eu dou uma palavra inglesa rara, e cada um inventa uma definição, de preferência em inglês. Misturo todas com a verdadeira, e todos votam. Acertar a verdadeira vale 2 pontos, e cada voto na sua vale 1. As palavras são do WordNet, da Universidade de Princeton.
fictionary-round = Rodada { $number } de { $rounds }. O dicionário se abre numa página empoeirada.
fictionary-ballot = Chegaram as definições da rodada { $number }. Só uma não mente.
fictionary-ask-definition = Invente um significado em que os outros acreditem, sem pesquisar. Responda “Definition: SEU TEXTO”.
fictionary-ask-vote = Qual é a verdadeira? Responda “VOTE: LETRA”.
fictionary-your-definition = A sua definição é “{ $text }”
fictionary-your-vote = Você vota na { $letter }.
fictionary-reveal = Então, o que significa “{ $word }”? Primeiro, as mentiras.
fictionary-fake = { $count ->
    [0] Foi invenção de { $author }, e ninguém caiu.
   *[other] Foi invenção de { $author }, e enganou { $voters }! (+{ $count })
  }
fictionary-truth = { $count ->
    [0] É o que diz o dicionário, e ninguém acreditou.
   *[other] É o que diz o dicionário. Boa, { $voters }! (+2)
  }
fictionary-not-your-own = Essa é a sua. Vote em outra.
fictionary-no-such-letter = Vote em uma letra de A a { $last }.
fictionary-no-vote-yet = Ainda não há o que votar.
fictionary-too-late = As definições para esta palavra estão encerradas.
corpse-title = Cadáver esquisito
corpse-rules = Vocês escrevem um texto juntos, em turnos. Cada um vê só as quatro últimas palavras, até eu desdobrar tudo no fim.
corpse-your-turn = O papel dobrado chega a você, na rodada { $round } de { $rounds }.
corpse-ask-first = A página está em branco. Comece com “Text: SUAS PALAVRAS”, em até { $most } caracteres, e pare no meio da frase.
corpse-ask = Continue daí com “Text: SUAS PALAVRAS”, em até { $most } caracteres. O melhor é parar no meio da frase.
corpse-your-text = A sua parte é “{ $text }”
corpse-unfolded = Dobra por dobra, o papel se abre:
corpse-written-by = Escrito em turnos por { $names }.
diplomacy-title = Diplomacy
diplomacy-rules = Sete potências lutam pela Europa, e vence quem tiver { $centres } centros de abastecimento depois de um outono. Todas ordenam em segredo, e as ordens são executadas ao mesmo tempo. Uma unidade vai a uma província vizinha, se mantém ou apoia outra onde ela mesma poderia ir. Cada apoio soma um à força dela; a mais forte fica com a província, e um empate não muda nada. Um centro é seu se a sua unidade estiver nele depois do outono, e a cada inverno você tem tantas unidades quanto centros.
diplomacy-rules-of-orders = Escreva uma ordem por linha: “Paris para Borgonha” ou “A PAR - BUR”, “Marselha apoia Paris para Borgonha”, “Brest mantém”, “F ENG C A LON - BEL” para um comboio. Uma ordem nova substitui a anterior dessa unidade. A fase termina quando todos ordenaram cada unidade, a menos que você escreva “espere”, e depois “pronto”. Se você perder um prazo, eu completo as suas ordens.
diplomacy-rules-of-talk = O que vier abaixo de uma linha “To: Alemanha” vai só para essa potência, e abaixo de “Say:” para todas. Nenhuma promessa obriga.
diplomacy-rules-of-ending = “empate” é um voto secreto. Quando todas as pessoas o derem, os sobreviventes empatam, assim como depois de { $years } anos sem que um centro mude de mãos. Depois do outono de { $last }, vence quem tiver mais centros.
diplomacy-trademark = Diplomacy é uma marca da Hasbro, com a qual este bot não tem vínculo.
diplomacy-power = { $power ->
    [Austria] Áustria
    [England] Inglaterra
    [France] França
    [Germany] Alemanha
    [Italy] Itália
    [Russia] Rússia
   *[Turkey] Turquia
  }
diplomacy-phase = { $season ->
    [spring] Primavera de
    [fall] Outono de
   *[winter] Inverno de
  } { $year }, { $kind ->
    [moves] movimentos
    [retreats] recuos
   *[builds] ajustes
  }
diplomacy-power-taken = Alguém pediu { $power } antes de você, então a sua potência foi sorteada.
diplomacy-power-unclear = A sua linha “Power:” não citava nenhuma das sete potências, então a sua foi sorteada.
diplomacy-press-unclear = A linha “Press:” não dizia “none” nem “full”, então neste jogo pode-se conversar.
diplomacy-until-unclear = A linha “Until:” não dava um ano de { $first } a { $last }, então eu a ignorei.
diplomacy-no-press = Neste jogo não há conversa: não repasso nada, e só no fim conto quem joga com cada potência.
diplomacy-bot-is-silent = Quem joga com { $power } sou eu, e não negocio.
diplomacy-no-such-power = “{ $name }” não é uma potência, então não repassei nada. Escreva em uma linha “To:” e uma de { $powers }, e as suas palavras abaixo.
diplomacy-players = À mesa: { $players }
diplomacy-played-by-bot = { $power } (bot)
diplomacy-played-by = { $power } ({ $name })
diplomacy-results = Os resultados ({ $phase }):
diplomacy-gains = { $power } ganha { $centres }.
diplomacy-filled-in = O prazo acabou, então ordenei por você: { $orders }.
diplomacy-eliminated = A sua potência não tem mais centros nem unidades. Escrevo quando o jogo acabar.
diplomacy-victory = { $power } vence com { $centres } centros!
diplomacy-last-year = { $count ->
    [one] O último ano acabou. { $powers } tem mais centros e vence!
   *[other] O último ano acabou. { $powers } têm mais centros e empatam.
  }
diplomacy-stalemate = Nenhum centro mudou de mãos em { $years } anos, então empatam { $powers }.
diplomacy-agreed = Todos votaram pela paz, então empatam { $powers }.
diplomacy-ask-moves = Responda com uma ordem para cada uma das suas unidades, como “{ $example }”. “opções” mostra tudo o que elas podem fazer.
diplomacy-ask-retreats = Cada unidade desalojada deve recuar (R) ou ser dissolvida (D). Escolha entre { $orders }.
diplomacy-ask-builds = { $count ->
    [one] Você pode construir uma unidade.
   *[other] Você pode construir { $count } unidades.
  } Escolha entre { $orders }. WAIVE renuncia a uma.
diplomacy-ask-disbands = { $count ->
    [one] Você deve dissolver uma unidade.
   *[other] Você deve dissolver { $count } unidades.
  } Escreva “dissolver” e a província.
diplomacy-missing = { $count ->
    [one] Falta uma ordem.
   *[other] Faltam { $count } ordens.
  }
diplomacy-nothing-due = Nesta fase você não tem nada a ordenar.
diplomacy-write-orders = Escrever as minhas ordens
diplomacy-legal-orders = Ordens possíveis
diplomacy-unordered = Ainda espero uma ordem para { $units }, mesmo que seja manter.
diplomacy-complete = As suas ordens estão completas.
diplomacy-unmatched = Cuidado: “{ $order }” não adianta nada, pois essa sua unidade tem outra ordem.
diplomacy-waiting = A fase fica aberta até você escrever “pronto”, ou até o prazo.
diplomacy-vote-stands = O seu voto secreto pelo empate vale até você escrever “sem empate”. Ele encerra o jogo quando todas as pessoas o derem, a menos que um bot tenha mais centros que cada uma.
diplomacy-vote-withdrawn = Você não vota pelo empate.
diplomacy-failure = { $order } — FAILS: { $why ->
    [bounced] barrada por outra unidade
    [repelled] a unidade de lá resistiu
    [own] lá há uma unidade da mesma potência
    [convoy] nenhum comboio levou o exército
    [cut] o apoio foi cortado
    [unmatched] essa unidade fez outra coisa
   *[beaten] vencida por um ataque mais forte
  }
diplomacy-fate = { $result } ({ $fate ->
    [dislodged] desalojada
   *[destroyed] destruída
  })
diplomacy-unused = Não pude usar “{ $text }”: { $why }
diplomacy-more-unused = Outras ordens que não pude usar: { $count }.
diplomacy-not-orders = Não leio nenhuma ordem em { $lines }, e não repassei isso a ninguém.
diplomacy-unknown-province = nenhuma província se chama “{ $name }”.
diplomacy-ambiguous-province = “{ $name }” pode ser qualquer uma de { $fits }.
diplomacy-unknown-form = diga uma unidade e o que ela faz, como em “A PAR - BUR” ou “A PAR H”. Se for para os outros, ponha abaixo de “To:” ou “Say:”.
diplomacy-unsure = isso pergunta, nega ou põe uma condição. Se for para os outros, ponha abaixo de “To:” ou “Say:”.
diplomacy-too-long = o e-mail é longo demais, então parei de ler aqui.
diplomacy-other-phase = { $kind ->
    [moves] nesta fase só se move, mantém, apoia e comboia.
    [retreats] nesta fase só há recuos e dissoluções.
   *[builds] nesta fase só se constrói e dissolve.
  }
diplomacy-no-unit = não há unidade em { $province }.
diplomacy-foreign-unit = { $unit } é de outra potência ({ $owner }).
diplomacy-other-kind = a unidade de lá é { $unit }. A é um exército, e F uma frota.
diplomacy-already-there = { $unit } já está lá.
diplomacy-army-at-sea = { $province } é um mar, onde nenhum exército entra.
diplomacy-fleet-inland = { $province } não tem costa para uma frota.
diplomacy-out-of-reach = { $unit } não chega a { $province } em um movimento.
diplomacy-which-coast = { $province } tem duas costas. Escreva uma de { $coasts }.
diplomacy-no-such-coast = { $province } não tem essa costa.
diplomacy-support-out-of-reach = { $unit } não poderia ir a { $province }, então não pode apoiar lá.
diplomacy-supports-itself = uma unidade não pode apoiar a si mesma.
diplomacy-cannot-convoy = só uma frota no mar faz comboio, e ela só leva um exército.
diplomacy-no-route = nenhuma cadeia de frotas leva de { $from } a { $to }.
diplomacy-off-route = nenhum comboio de { $from } a { $to } precisa de { $unit }.
diplomacy-not-dislodged = { $unit } não está desalojada.
diplomacy-retreat-closed = { $province } está ocupada, houve lá um impasse, ou de lá veio o atacante.
diplomacy-no-builds = neste inverno você não pode construir.
diplomacy-no-disbands = você não tem unidade sobrando.
diplomacy-not-home = { $province } não é um dos seus centros de origem.
diplomacy-home-lost = { $province } agora é de outra potência.
diplomacy-home-occupied = já há uma unidade em { $province }.
diplomacy-which-kind = diga se { $province } recebe um exército ou uma frota.
diplomacy-too-many = é mais do que esta fase aceita ({ $due }).
story-title = História palavra por palavra
story-rules = Vocês contam uma história juntos, uma palavra por vez. Depois de uma frase completa, o próximo pode encerrá-la. Ela também termina com { $most } palavras.
story-your-turn = A próxima palavra é sua.
story-ask = Responda “My word: PALAVRA”, com a pontuação junto.
story-may-end = Ou encerre a história com “My word: THE END”.
story-your-word = A sua palavra é “{ $word }”
story-you-end = Você encerra a história.
story-is-told = A história está contada, em { $count } palavras que ninguém planejou.
story-one-word-only = Só uma palavra, por favor.
story-in-mid-sentence = A história não pode acabar no meio da frase. Uma palavra com ponto fecha a frase.
nomic-title = Nomic
nomic-clerk = No Nomic, jogar é mudar as regras. Eu sou o escrivão: numero, conto e guardo as regras e os pontos, sempre pelas regras iniciais. Não interpreto o que vocês aprovam; vocês mesmos aplicam, com propostas de pontos.
nomic-rule = { $number ->
    [101] As regras em vigor valem para todos.
    [102] No início, as 100 são imutáveis e as 200 mutáveis.
    [103] Mudar as regras é criar, emendar ou revogar uma.
    [104] Toda proposta em ordem vai a voto.
    [105] Quem joga pode votar.
    [106] Uma proposta é escrita antes da votação.
    [107] Nada vale antes do fim da sua votação.
    [108] As propostas são numeradas a partir de 301.
    [109] Tornar mutável uma regra imutável exige unanimidade.
    [201] Os turnos seguem a ordem de entrada.
    [202] Um turno é uma proposta e a sua votação.
    [203] Mais da metade dos jogadores aprova uma proposta.
    [204] O que é aprovado vale de imediato.
    [205] Todos começam sem pontos.
    [206] Uma proposta aprovada dá 1 ponto ao autor.
    [207] Vence quem chegar primeiro a 10 pontos.
    [208] Entre duas regras mutáveis em conflito, prevalece o número menor.
   *[209] Nenhuma mudança pode tornar as regras contraditórias.
  }
nomic-immutable-rules = As regras imutáveis:
nomic-mutable-rules = As regras mutáveis:
nomic-numbered = { $number }. { $text }
nomic-floor = { $name } tem a palavra, para a proposta { $number }.
nomic-your-floor = Você tem a palavra, para a proposta { $number }.
nomic-moves = Ordem na casa! Está em votação a proposta { $number }, de { $name }.
nomic-ask-proposal = Responda “Enact: TEXTO” (criar), “Amend 203: TEXTO” (emendar), “Repeal 203” (revogar), “Transmute 105” (transmutar) ou “Points: NOME +2, NOME -1”.
nomic-ask-vote = Responda “VOTE on { $number }: YES”, ou com NO ou ABSTAIN (abstenção).
nomic-votes-needed = São precisos { $count } votos para aprovar.
nomic-as-it-stands = A regra { $number } diz agora: { $text }
nomic-voters = { $vote ->
    [YES] A favor: { $names }
    [NO] Contra: { $names }
   *[ABSTAIN] Abstenções: { $names }
  }
nomic-your-proposal = A sua proposta é: { $text }
nomic-your-vote = Você vota { $vote }.
nomic-no-such-rule = Nenhuma regra tem esse número. “regras” mostra todas.
nomic-immutable = A regra { $number } é imutável. Antes é preciso aprovar “Transmute { $number }”.
nomic-too-many-rules = Posso guardar { $most } regras. Revoguem uma primeiro.
nomic-points-unclear = Escreva os pontos assim: “Points: NOME +2, NOME -1”, com no máximo 1000 para cada um.
