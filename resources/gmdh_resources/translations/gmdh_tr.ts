<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
  <context>
    <name>gmdh</name>
    <message>
      <source>A selection row's quality E is the mean score of this many of its best models.</source>
      <extracomment />
      <translation type="vanished">Bir seçim katmanının kalitesi E, en iyi bu kadar modelinin ortalama puanıdır.</translation>
    </message>
    <message>
      <source>In “{column}”, spellings that differ only in capitals, spaces or a final point were joined: {texts}.</source>
      <extracomment />
      <translation type="vanished">“{column}” sütununda yalnızca büyük/küçük harf, boşluk veya sondaki noktayla ayrılan yazımlar birleştirildi: {texts}.</translation>
    </message>
    <message>
      <source>In “{column}”, the stars after numbers were left off.</source>
      <extracomment />
      <translation type="vanished">“{column}” sütununda sayıların ardındaki yıldızlar atıldı.</translation>
    </message>
    <message>
      <source>In “{column}”, the unit “{unit}” was left off.</source>
      <extracomment />
      <translation type="vanished">“{column}” sütununda “{unit}” birimi atıldı.</translation>
    </message>
    <message>
      <source>Models and coefficients (CSV)</source>
      <extracomment />
      <translation type="vanished">Modeller ve katsayılar (CSV)</translation>
    </message>
    <message>
      <source>Most of the error is in {count} rows: {rows}. Correct them or leave them out.</source>
      <extracomment />
      <translation type="vanished">Hatanın çoğu {count} satırdan geliyor: {rows}. Düzeltin veya dışarıda bırakın.</translation>
    </message>
    <message>
      <source>Spreadsheet formula (for row 2 of your table)</source>
      <extracomment />
      <translation type="vanished">Hesap tablosu formülü (tablonuzun 2. satırı için)</translation>
    </message>
    <message>
      <source>What to do with several rows in one period. Automatic averages them if they are rare.</source>
      <extracomment />
      <translation type="vanished">Bir dönemde birden çok satır varsa ne yapılacağı. “Otomatik”, bu durum seyrekse ortalama alır.</translation>
    </message>
    <message>
      <source>With so few rows, using every input predicts better than choosing among them.</source>
      <extracomment />
      <translation type="vanished">Satır sayısı bu kadar azken tüm girdileri kullanmak, seçim yapmaktan daha iyi tahmin verir.</translation>
    </message>
    <message>
      <source>Workbook with a calculator (Excel)</source>
      <extracomment />
      <translation type="vanished">Hesaplayıcılı çalışma kitabı (Excel)</translation>
    </message>
    <message>
      <source>“--run” must be from 1 to {runs} for this project.</source>
      <extracomment />
      <translation type="vanished">Bu projede “--run” 1 ile {runs} arasında olmalıdır.</translation>
    </message>
    <message>
      <source>Searching for a law</source>
      <extracomment>engine/gmdh_engine/auto/law_selection.py</extracomment>
      <translation>Yasa aranıyor</translation>
    </message>
    <message>
      <source>Automatic</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Otomatik</translation>
    </message>
    <message>
      <source>Error, with a charge for each term</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Hata (terim başına cezayla)</translation>
    </message>
    <message>
      <source>Finds the inputs, curves and products that matter, and gives one short formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Önemli girdileri, eğrileri ve çarpımları bulur; tek bir kısa formül verir.</translation>
    </message>
    <message>
      <source>More terms gave no clearly better formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Terim eklemek, belirgin biçimde daha iyi bir formül vermedi.</translation>
    </message>
    <message>
      <source>Most terms</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>En çok terim</translation>
    </message>
    <message>
      <source>Neither curves nor more terms gave a clearly better formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Ne eğriler ne de ek terimler belirgin biçimde daha iyi bir formül verdi.</translation>
    </message>
    <message>
      <source>Terms in the model</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Modeldeki terim sayısı</translation>
    </message>
    <message>
      <source>The formula fits every row exactly.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Formül her satıra tam olarak uyuyor.</translation>
    </message>
    <message>
      <source>The formula has as many terms as “Most terms” allows. A longer one may fit better.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Formül “En çok terim” sınırına ulaştı. Daha uzun bir formül daha iyi uyabilir.</translation>
    </message>
    <message>
      <source>The formula was fitted on a sample of {rows} rows.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Formül {rows} satırlık bir örneklemden hesaplandı.</translation>
    </message>
    <message>
      <source>The largest number of terms that a model may have.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Bir modelde bulunabilecek en fazla terim sayısı.</translation>
    </message>
    <message>
      <source>The terms were chosen on a sample of {rows} rows, then fitted on all rows.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Terimler {rows} satırlık bir örneklemde seçildi, katsayılar ise tüm satırlardan hesaplandı.</translation>
    </message>
    <message>
      <source>This law fits as well as any longer formula that was tried.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Bu yasa, denenen daha uzun formüllerin hepsi kadar iyi uyuyor.</translation>
    </message>
    <message>
      <source>Trying curves and products</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Eğriler ve çarpımlar deneniyor</translation>
    </message>
    <message>
      <source>Checking on left-out rows</source>
      <extracomment>engine/gmdh_engine/auto/validation.py</extracomment>
      <translation>Ayrılan satırlarda sınanıyor</translation>
    </message>
    <message>
      <source>The target has {classes} classes, and the limit is {limit}. Merge some, or predict it as a number.</source>
      <extracomment>engine/gmdh_engine/classification/labels.py</extracomment>
      <translation>Hedefte {classes} sınıf var; en çok {limit} olabilir. Bazılarını birleştirin veya hedefi sayı olarak tahmin edin.</translation>
    </message>
    <message numerus="yes">
      <source>{count} classes are too rare to both learn and check: {names}. Add rows or merge classes.</source>
      <extracomment>engine/gmdh_engine/classification/labels.py</extracomment>
      <translation>
        <numerusform>{count} sınıf, hem öğrenmeye hem sınamaya yetmeyecek kadar seyrek: {names}. Satır ekleyin veya sınıfları birleştirin.</numerusform>
      </translation>
    </message>
    <message>
      <source>Error of the chances (log loss)</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Olasılıkların hatası (log kaybı)</translation>
    </message>
    <message>
      <source>Finding terms for class “{name}”</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>“{name}” sınıfı için terimler aranıyor</translation>
    </message>
    <message>
      <source>The model holds the terms that the search chose for each class.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Model, aramanın her sınıf için seçtiği terimleri içeriyor.</translation>
    </message>
    <message>
      <source>This may take minutes, as each class has a search of its own.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Her sınıf için ayrı arama yapıldığından bu işlem dakikalar sürebilir.</translation>
    </message>
    <message>
      <source>This model tells the classes apart better than the search's own choice.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Bu model, sınıfları aramanın kendi seçtiği modelden daha iyi ayırıyor.</translation>
    </message>
    <message>
      <source>The model's terms separate these classes cleanly in the fitted rows: {names}. The size of the coefficients and the chances are then set by a penalty, not by the data.</source>
      <extracomment>engine/gmdh_engine/classification/separation.py</extracomment>
      <translation>Modelin terimleri, eğitim satırlarında şu sınıfları tam olarak ayırıyor: {names}. Bu durumda katsayıların büyüklüğünü ve olasılıkları veriler değil, bir ceza belirler.</translation>
    </message>
    <message>
      <source>No term stands out from chance, but together the inputs do have an effect (p = {p}). “{method}” uses them all.</source>
      <extracomment>engine/gmdh_engine/empty_model.py</extracomment>
      <translation>Hiçbir terim rastlantıdan ayrışmıyor, ancak girdilerin birlikte bir etkisi var (p = {p}). “{method}” hepsini kullanır.</translation>
    </message>
    <message>
      <source>Agreement for a stable term</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Kararlı terim için uzlaşma</translation>
    </message>
    <message>
      <source>Bagging</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Torbalama</translation>
    </message>
    <message>
      <source>Below 1, each member sees only a random share of the inputs.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Değer 1’den küçükse her üye girdilerin yalnızca rastgele bir bölümünü görür.</translation>
    </message>
    <message>
      <source>Confidence of the intervals</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Aralıkların güven düzeyi</translation>
    </message>
    <message>
      <source>Error on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Görülmemiş satırlarda hata (torba dışı)</translation>
    </message>
    <message>
      <source>Fitting the members</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Üyeler kuruluyor</translation>
    </message>
    <message>
      <source>How many models are made, each from its own bootstrap sample.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Her biri kendi bootstrap örnekleminden olmak üzere kaç model kurulacağı.</translation>
    </message>
    <message>
      <source>Members</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Üyeler</translation>
    </message>
    <message>
      <source>Members (bags)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Üye (torba) sayısı</translation>
    </message>
    <message>
      <source>Members also learn from later rows, so a forecast errs more than out of bag.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Üyeler sonraki satırlardan da öğrendiği için öngörü hatası torba dışı hatadan büyük olur.</translation>
    </message>
    <message>
      <source>Method</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Yöntem</translation>
    </message>
    <message>
      <source>No row was left out of any sample, so the error is too low. Use more members.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Hiçbir satır örneklem dışında kalmadığı için hata olduğundan düşük görünüyor. Üye sayısını artırın.</translation>
    </message>
    <message>
      <source>Repeats a search on resampled rows and joins the models. Steadier, and shows what is luck.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Aramayı yeniden örneklenen satırlarda yineler ve modelleri birleştirir. Daha kararlıdır; neyin rastlantı olduğunu gösterir.</translation>
    </message>
    <message>
      <source>Share of inputs per member (subspace)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Üye başına girdi oranı (alt uzay)</translation>
    </message>
    <message>
      <source>The search that each member repeats.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Her üyenin yinelediği arama.</translation>
    </message>
    <message>
      <source>The share of the members that a bootstrap interval covers.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Bir bootstrap aralığının kapsadığı üyelerin oranı.</translation>
    </message>
    <message>
      <source>The short model holds the terms that this share of the members chose with the same sign.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Kısa model, üyelerin en az bu oranının aynı işaretle seçtiği terimleri içerir.</translation>
    </message>
    <message>
      <source>A member must be a single method, not bagging or a committee.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Üye tek bir yöntem olmalıdır; torbalama veya komite olamaz.</translation>
    </message>
    <message>
      <source>A positive number for each member, in place of equal or earned weights.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Eşit veya başarıya göre ağırlıklar yerine, her üye için pozitif bir sayı.</translation>
    </message>
    <message>
      <source>How the members agree on a class. Under consensus a row may stay undecided.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Üyelerin sınıfa nasıl karar vereceği. Oy birliği aranırsa bir satır kararsız kalabilir.</translation>
    </message>
    <message>
      <source>Members' weights</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Üye ağırlıkları</translation>
    </message>
    <message numerus="yes">
      <source>Stopped with {count} members.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>
        <numerusform>{count} üyeyle durduruldu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model joins {count} members.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>
        <numerusform>Model {count} üyeyi birleştiriyor.</numerusform>
      </translation>
    </message>
    <message>
      <source>This may take minutes. Stop keeps the members that are finished.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Bu işlem dakikalar sürebilir. “Durdur” düğmesi tamamlanan üyeleri korur.</translation>
    </message>
    <message>
      <source>Voting</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Oylama</translation>
    </message>
    <message>
      <source>An interval needs at least two numbers in the column.</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Aralık hesaplamak için sütunda en az iki sayı olmalıdır.</translation>
    </message>
    <message>
      <source>Drawing bootstrap samples</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Bootstrap örneklemleri çekiliyor</translation>
    </message>
    <message>
      <source>Mean</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Ortalama</translation>
    </message>
    <message>
      <source>Median</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Medyan</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Standart sapma</translation>
    </message>
    <message>
      <source>A committee needs members. Choose at least one method.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Komite için üye gerekir. En az bir yöntem seçin.</translation>
    </message>
    <message>
      <source>Committee</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Komite</translation>
    </message>
    <message>
      <source>Error on unseen rows (cross-validation)</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Görülmemiş satırlarda hata (çapraz doğrulama)</translation>
    </message>
    <message>
      <source>Fitting the member “{name}”</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>“{name}” üyesi kuruluyor</translation>
    </message>
    <message>
      <source>Joins the models of several methods, so that no one method's mistakes decide.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Birkaç yöntemin modellerini birleştirir; böylece sonucu tek bir yöntemin hataları belirlemez.</translation>
    </message>
    <message>
      <source>The member was stopped before it was checked, so its error is too low.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Üye sınanmadan durdurulduğu için hatası olduğundan düşük görünüyor.</translation>
    </message>
    <message>
      <source>The methods that each give one model.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Her biri bir model verecek yöntemler.</translation>
    </message>
    <message>
      <source>Accuracy on the member's own sample</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Üyenin kendi örnekleminde doğruluk</translation>
    </message>
    <message>
      <source>Accuracy on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Görülmemiş satırlarda doğruluk (torba dışı)</translation>
    </message>
    <message>
      <source>Error on the member's own sample (RMSE)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Üyenin kendi örnekleminde hata (RMSE)</translation>
    </message>
    <message>
      <source>Error on unseen rows (out-of-bag RMSE)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Görülmemiş satırlarda hata (torba dışı RMSE)</translation>
    </message>
    <message>
      <source>R² on the member's own sample</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Üyenin kendi örnekleminde R²</translation>
    </message>
    <message>
      <source>R² on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Görülmemiş satırlarda R² (torba dışı)</translation>
    </message>
    <message>
      <source>Consensus (all must agree)</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Oy birliği</translation>
    </message>
    <message>
      <source>Give one positive weight for each member ({members} in all), or none.</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Her üye için bir pozitif ağırlık girin (toplam {members} tane) veya hiç girmeyin.</translation>
    </message>
    <message>
      <source>Majority</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Çoğunluk</translation>
    </message>
    <message>
      <source>Weighted by accuracy</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Doğrulukla ağırlıklı</translation>
    </message>
    <message>
      <source>Arrhenius (temperature in kelvins)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Arrhenius (sıcaklık kelvin cinsinden)</translation>
    </message>
    <message>
      <source>Damped oscillation</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Sönümlü salınım</translation>
    </message>
    <message>
      <source>Decay to a plateau (cooling)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Platoya iniş (soğuma)</translation>
    </message>
    <message>
      <source>Dose-response (Hill)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Doz-yanıt (Hill)</translation>
    </message>
    <message>
      <source>Exponential decay (half-life)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Üstel azalma (yarı ömür)</translation>
    </message>
    <message>
      <source>Exponential growth</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Üstel büyüme</translation>
    </message>
    <message>
      <source>Logarithmic curve</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Logaritmik eğri</translation>
    </message>
    <message>
      <source>Peak (Gaussian)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Tepe (Gauss)</translation>
    </message>
    <message>
      <source>Peak (Lorentzian)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Tepe (Lorentz)</translation>
    </message>
    <message>
      <source>Power law</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Kuvvet yasası</translation>
    </message>
    <message>
      <source>Rise to a plateau</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Platoya yükseliş</translation>
    </message>
    <message>
      <source>S-curve (Gompertz)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>S eğrisi (Gompertz)</translation>
    </message>
    <message>
      <source>S-curve (logistic)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>S eğrisi (lojistik)</translation>
    </message>
    <message>
      <source>Saturation (Michaelis-Menten)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Doyma (Michaelis-Menten)</translation>
    </message>
    <message>
      <source>Sine wave</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Sinüs dalgası</translation>
    </message>
    <message>
      <source>Straight line</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Doğru</translation>
    </message>
    <message>
      <source>Two-phase decay</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>İki evreli azalma</translation>
    </message>
    <message>
      <source>The data barely determine {names}: very different values fit almost as well. Fix a parameter or measure over a wider range.</source>
      <extracomment>engine/gmdh_engine/formula/inference.py</extracomment>
      <translation>Veriler şunları güçlükle belirliyor: {names}. Çok farklı değerler de hemen hemen aynı ölçüde uyuyor. Bir parametreyi sabitleyin ya da daha geniş bir aralıkta ölçün.</translation>
    </message>
    <message>
      <source>The data cannot determine {names}: other values fit equally well. Fix a parameter or simplify the formula.</source>
      <extracomment>engine/gmdh_engine/formula/inference.py</extracomment>
      <translation>Veriler şunları belirleyemiyor: {names}. Başka değerler de aynı ölçüde uyuyor. Bir parametreyi sabitleyin ya da formülü sadeleştirin.</translation>
    </message>
    <message>
      <source>A formula can have at most {limit} parameters.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Bir formülde en çok {limit} parametre olabilir.</translation>
    </message>
    <message>
      <source>A formula such as a * x / (b + x). A name that is not a column is a parameter to fit.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>a * x / (b + x) gibi bir formül. Sütun olmayan her ad, uydurulacak bir parametredir.</translation>
    </message>
    <message>
      <source>Fits the parameters of a formula that you type, or of a standard curve.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Yazdığınız bir formülün ya da standart bir eğrinin parametrelerini uydurur.</translation>
    </message>
    <message>
      <source>Fitting the parameters</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Parametreler uyduruluyor</translation>
    </message>
    <message>
      <source>Formula</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Formül</translation>
    </message>
    <message>
      <source>Only the target's name may stand before the = sign.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>= işaretinden önce yalnızca hedefin adı gelebilir.</translation>
    </message>
    <message>
      <source>The fit stopped at the bound set for {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Uydurma, {names} için konan sınırda durdu.</translation>
    </message>
    <message>
      <source>The formula has no parameter {unknown}. Its parameters are: {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Formülde {unknown} adlı parametre yok. Parametreleri: {names}.</translation>
    </message>
    <message>
      <source>The formula has no value on some rows. Look for a division by zero, or a logarithm or root of a negative number; leave those rows out or give starting values.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Formülün bazı satırlarda değeri yok. Sıfıra bölme ya da negatif sayının logaritması veya kökü olup olmadığına bakın; o satırları dışarıda bırakın ya da başlangıç değerleri verin.</translation>
    </message>
    <message>
      <source>The formula names no column. The columns are: {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Formülde hiçbir sütun geçmiyor. Sütunlar: {names}.</translation>
    </message>
    <message>
      <source>The lower bound of {name} is above its upper bound.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>{name} için alt sınır üst sınırdan büyük.</translation>
    </message>
    <message>
      <source>The parameters were fitted by least squares.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Parametreler en küçük kareler yöntemiyle uyduruldu.</translation>
    </message>
    <message>
      <source>Type a formula, or pick a standard curve.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Bir formül yazın ya da standart bir eğri seçin.</translation>
    </message>
    <message>
      <source>Your own formula</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Kendi formülünüz</translation>
    </message>
    <message>
      <source>“{option}” cannot be {value}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>“{option}” değeri {value} olamaz.</translation>
    </message>
    <message>
      <source>A selection row's criterion E is the mean score of this many of its best models.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Bir seçim katmanının E ölçütü, en iyi bu kadar modelinin ortalama puanıdır.</translation>
    </message>
    <message>
      <source>Checking rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Sınama satırları</translation>
    </message>
    <message numerus="yes">
      <source>E is the mean score of a selection row's {count} best models (p_average); lower is better.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>
        <numerusform>E, seçim katmanının en iyi {count} modelinin ortalama puanıdır (p_average); düşük olan iyidir.</numerusform>
      </translation>
    </message>
    <message>
      <source>E is the score of a selection row's best model (p_average = 1); lower is better.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>E, seçim katmanının en iyi modelinin puanıdır (p_average = 1); düşük olan iyidir.</translation>
    </message>
    <message>
      <source>External criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Dış ölçüt</translation>
    </message>
    <message>
      <source>Go on to the last selection row, then take the best one.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Son seçim katmanına kadar gider, sonra en iyisini alır.</translation>
    </message>
    <message>
      <source>How candidates are judged. Each is fitted on the learning rows and checked on the others.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Adayları değerlendiren dış ölçüt. Her aday eğitim satırlarında kurulur, diğer satırlarda sınanır.</translation>
    </message>
    <message>
      <source>How many of a selection row's best models the next row is built from.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Bir seçim katmanının en iyi kaç modelinin sonraki katmana temel olacağı.</translation>
    </message>
    <message>
      <source>Least gain (limit)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>En az kazanç (limit)</translation>
    </message>
    <message>
      <source>Models averaged (p_average)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Ortalamadaki model (p_average)</translation>
    </message>
    <message>
      <source>Models carried on</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Seçim serbestliği</translation>
    </message>
    <message>
      <source>Once the terms are chosen, fit their coefficients on all rows, not only the learning rows.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Terimler seçildikten sonra katsayıları yalnızca eğitim satırlarından değil, tüm satırlardan hesaplar.</translation>
    </message>
    <message>
      <source>Refit on all rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Tüm satırlarla yeniden kur</translation>
    </message>
    <message>
      <source>Search every selection row</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Tüm seçim katmanlarını tara</translation>
    </message>
    <message>
      <source>Selection row (terms in the model)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Seçim katmanı (modeldeki terim sayısı)</translation>
    </message>
    <message>
      <source>Share of checking rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Sınama satırı oranı</translation>
    </message>
    <message>
      <source>Squared error on all rows, raised for each term</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Tüm satırlarda karesel hata, her terim için artırılmış</translation>
    </message>
    <message>
      <source>The least gain (limit) is automatic.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>En az kazanç (limit) otomatiktir.</translation>
    </message>
    <message>
      <source>The least gain (limit) is {limit}.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>En az kazanç (limit): {limit}.</translation>
    </message>
    <message>
      <source>The search goes on while each selection row lowers the criterion by this much. Automatic asks for more than chance would give.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Her seçim katmanı ölçütü en az bu kadar düşürdükçe arama sürer. “Otomatik”, rastlantının sağlayacağından fazlasını ister.</translation>
    </message>
    <message>
      <source>The share of the rows that is set aside to check the candidates.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Adayları sınamak için ayrılan satırların oranı.</translation>
    </message>
    <message>
      <source>Which rows are set aside to check the candidates.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Adayları sınamak için hangi satırların ayrılacağı.</translation>
    </message>
    <message>
      <source>A blend of two criteria (parallel)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Paralel (iki ölçütün karışımı)</translation>
    </message>
    <message>
      <source>Cross-validated error (k-fold)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Çapraz doğrulama hatası (k katlı)</translation>
    </message>
    <message>
      <source>Disagreement of coefficients (unbiased coefficients)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Yansız katsayılar (katsayıların uyuşmazlığı)</translation>
    </message>
    <message>
      <source>Disagreement on all rows (symmetric unbiased outputs)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Simetrik yansız çıktılar (tüm satırlarda uyuşmazlık)</translation>
    </message>
    <message>
      <source>Disagreement on the checking rows (unbiased outputs)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Yansız çıktılar (sınama satırlarında uyuşmazlık)</translation>
    </message>
    <message>
      <source>Error of both parts on all rows (symmetric stability)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Simetrik kararlılık (iki parçanın tüm satırlardaki hatası)</translation>
    </message>
    <message>
      <source>Error of each part on the other (symmetric regularity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Simetrik düzenlilik (her parçanın diğerindeki hatası)</translation>
    </message>
    <message>
      <source>Error on all rows (stability)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Kararlılık (tüm satırlarda hata)</translation>
    </message>
    <message>
      <source>Error on the checking rows (regularity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Düzenlilik (sınama satırlarında hata)</translation>
    </message>
    <message>
      <source>First criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Birinci ölçüt</translation>
    </message>
    <message>
      <source>How candidates are judged.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Adayların nasıl değerlendirileceği.</translation>
    </message>
    <message>
      <source>How many candidates the first criterion passes to the second. 0 passes half of them.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Birinci ölçütün ikinciye kaç aday aktaracağı. 0 girilirse yarısı aktarılır.</translation>
    </message>
    <message>
      <source>One criterion, then another (sequential)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Ardışık (önce bir ölçüt, sonra diğeri)</translation>
    </message>
    <message>
      <source>Second criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>İkinci ölçüt</translation>
    </message>
    <message>
      <source>Sensitivity to noise on all rows (symmetric noise immunity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Simetrik gürültü bağışıklığı (tüm satırlarda gürültüye duyarlılık)</translation>
    </message>
    <message>
      <source>Sensitivity to noise on the checking rows (noise immunity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Gürültü bağışıklığı (sınama satırlarında gürültüye duyarlılık)</translation>
    </message>
    <message>
      <source>Shortlist</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Kısa liste</translation>
    </message>
    <message>
      <source>The second criterion gets the rest of the weight.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Ağırlığın kalanı ikinci ölçüte verilir.</translation>
    </message>
    <message>
      <source>Weight of the first</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Birincinin ağırlığı</translation>
    </message>
    <message>
      <source>After selection row {best}, the gain was less than the limit.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>{best}. seçim katmanından sonra kazanç sınırın altında kaldı.</translation>
    </message>
    <message>
      <source>After selection row {best}, the gain was no more than chance.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>{best}. seçim katmanından sonra kazanç rastlantı düzeyini aşmadı.</translation>
    </message>
    <message>
      <source>Every selection row that the data allow was searched.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Verilerin elverdiği tüm seçim katmanları tarandı.</translation>
    </message>
    <message>
      <source>No further step improves the model.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Modeli iyileştiren başka adım kalmadı.</translation>
    </message>
    <message>
      <source>No network did better than a plain sum of terms.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Hiçbir ağ, terimlerin düz toplamından daha iyi sonuç vermedi.</translation>
    </message>
    <message>
      <source>Selection row {last} was no better than row {best}.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>{last}. seçim katmanı, {best}. katmandan daha iyi çıkmadı.</translation>
    </message>
    <message>
      <source>Selection row {row}</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Seçim katmanı {row}</translation>
    </message>
    <message>
      <source>The criterion fell to zero, so no other model can do better.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Ölçüt sıfıra indi; başka hiçbir model daha iyi olamaz.</translation>
    </message>
    <message>
      <source>The rows are too few to set some aside, so the criterion is the squared error on all rows, raised for each term.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Satırlar bir kısmını ayırmak için çok az; bu yüzden ölçüt, her terim için artırılan, tüm satırlardaki karesel hatadır.</translation>
    </message>
    <message>
      <source>The search reached the largest size allowed.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Arama, izin verilen en büyük boyuta ulaştı.</translation>
    </message>
    <message>
      <source>Every combination (COMBI)</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Kombinatoryal (COMBI)</translation>
    </message>
    <message>
      <source>From selection row {row} on, the search was bounded, so a better model may exist.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>{row}. seçim katmanından itibaren arama sınırlandırıldı; daha iyi bir model olabilir.</translation>
    </message>
    <message>
      <source>Some inputs are so nearly alike that they were not tried together.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Bazı girdiler birbirine çok benzediği için birlikte denenmedi.</translation>
    </message>
    <message>
      <source>Tries every combination of terms and keeps the one that does best on unseen rows.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Terimlerin tüm kombinasyonlarını dener ve görülmemiş satırlarda en iyi sonucu vereni seçer.</translation>
    </message>
    <message>
      <source>Adds one term at a time to a few of the best models. Quick with thousands of inputs.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/multi.py</extracomment>
      <translation>En iyi birkaç modele her adımda bir terim ekler. Binlerce girdiyle bile hızlıdır.</translation>
    </message>
    <message>
      <source>Growing the best models (MULTI)</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/multi.py</extracomment>
      <translation>Kombinatoryal seçimli (MULTI)</translation>
    </message>
    <message>
      <source>A network can be built from at most {most} inputs. Use MULTI.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Bir ağ en çok {most} girdiyle kurulabilir. MULTI yöntemini kullanın.</translation>
    </message>
    <message>
      <source>Builds layers of small polynomials, each from two of the layer before. For curved effects.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Her biri önceki katmanın iki düğümünden beslenen küçük polinomlarla katmanlar kurar. Eğrisel etkiler içindir.</translation>
    </message>
    <message>
      <source>Chain of polynomials (RIA)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Gevşetmeli yinelemeli (RIA)</translation>
    </message>
    <message>
      <source>Keep nodes in range</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Düğümleri aralıkta tut</translation>
    </message>
    <message>
      <source>Keeps each node near the range of the data, so that an odd row gives no wild answer.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Sıra dışı bir satır aşırı bir sonuç vermesin diye her düğümü verilerin aralığına yakın tutar.</translation>
    </message>
    <message>
      <source>Layered network (MIA)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Çok katmanlı yinelemeli (MIA)</translation>
    </message>
    <message>
      <source>Most layers</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>En çok katman</translation>
    </message>
    <message>
      <source>Polynomial</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Referans polinomu</translation>
    </message>
    <message>
      <source>Quadratic: u, v, uv, u², v²</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>İkinci derece: u, v, uv, u², v²</translation>
    </message>
    <message>
      <source>Refines the model with one input at a time, by small polynomials. For curved effects.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Küçük polinomlarla, her adımda bir girdi katarak modeli iyileştirir. Eğrisel etkiler içindir.</translation>
    </message>
    <message>
      <source>Selection row (layers in the network)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Seçim katmanı (ağdaki katman sayısı)</translation>
    </message>
    <message>
      <source>Straight: u, v</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Doğrusal: u, v</translation>
    </message>
    <message>
      <source>The coefficients come from the learning rows only.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Katsayılar yalnızca eğitim satırlarından hesaplandı.</translation>
    </message>
    <message>
      <source>The largest number of layers that a network may have.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Bir ağda bulunabilecek en fazla katman sayısı.</translation>
    </message>
    <message>
      <source>The terms that each node makes from its two sources, u and v.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Her düğümün iki kaynağından (u ve v) oluşturduğu terimler.</translation>
    </message>
    <message>
      <source>There are too few rows for curves, so the nodes are straight.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Satır sayısı eğriler için yetersiz olduğundan düğümler doğrusal tutuldu.</translation>
    </message>
    <message>
      <source>With the product: u, v, uv</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Çarpımlı: u, v, uv</translation>
    </message>
    <message>
      <source>There are too few rows to use every input, so models were limited to size {size}.</source>
      <extracomment>engine/gmdh_engine/gmdh/subset_levels.py</extracomment>
      <translation>Satır sayısı tüm girdileri kullanmaya yetmediği için model boyutu {size} ile sınırlandı.</translation>
    </message>
    <message>
      <source>{items} and {rest} more</source>
      <extracomment>engine/gmdh_engine/i18n.py</extracomment>
      <translation>{items} ve {rest} tane daha</translation>
    </message>
    <message>
      <source>quoted text can only be compared with a text column. A column's name goes in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>tırnak içindeki metin yalnızca bir metin sütunuyla karşılaştırılabilir. Sütun adı köşeli paranteze alınır.</translation>
    </message>
    <message>
      <source>there is no column “{column}”. The columns are: {names}.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>“{column}” adlı sütun yok. Sütunlar: {names}.</translation>
    </message>
    <message>
      <source>“{column}” holds text. Compare it with a value in quotes.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>“{column}” metin içeriyor. Tırnak içinde bir değerle karşılaştırın.</translation>
    </message>
    <message>
      <source>“{column}” is never “{level}”. Its values are: {levels}.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>“{column}” hiçbir satırda “{level}” değil. Değerleri: {levels}.</translation>
    </message>
    <message>
      <source>a comma only separates a function's values. Write decimals as 0.5.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>virgül yalnızca bir fonksiyonun değerlerini ayırır. Ondalıkları 0.5 biçiminde yazın.</translation>
    </message>
    <message>
      <source>a number or a name is missing here.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>burada bir sayı ya da ad eksik.</translation>
    </message>
    <message>
      <source>an operator such as * is missing before “{symbol}”. A column's name with spaces goes in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>“{symbol}” öncesinde * gibi bir işleç eksik. Boşluk içeren sütun adı köşeli paranteze alınır.</translation>
    </message>
    <message>
      <source>join two comparisons with “and”.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>iki karşılaştırmayı “and” ile birleştirin.</translation>
    </message>
    <message>
      <source>the formula is nested more than {limit} levels deep.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>formül {limit} düzeyden fazla iç içe.</translation>
    </message>
    <message>
      <source>this ) closes nothing.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>bu ) hiçbir şeyi kapatmıyor.</translation>
    </message>
    <message>
      <source>this number is too large.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>bu sayı çok büyük.</translation>
    </message>
    <message>
      <source>{name} needs two or more values.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>{name} iki ya da daha çok değer ister.</translation>
    </message>
    <message numerus="yes">
      <source>{name} needs {count} values.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>
        <numerusform>{name} {count} değer ister.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a function. To multiply, write *. The functions are: {functions}.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>“{name}” bir fonksiyon değil. Çarpmak için * yazın. Fonksiyonlar: {functions}.</translation>
    </message>
    <message>
      <source>At character {position:d}: {detail}</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>{position:d}. karakterde: {detail}</translation>
    </message>
    <message>
      <source>the formula is too long. The limit is {limit} characters.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>formül çok uzun. Sınır {limit} karakterdir.</translation>
    </message>
    <message>
      <source>this {symbol} is never closed.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>bu {symbol} işareti kapatılmamış.</translation>
    </message>
    <message>
      <source>“{symbol}” has no meaning in a formula. If it is part of a column's name, put the name in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>“{symbol}” formülde bir anlam taşımaz. Bir sütun adının parçasıysa adı köşeli paranteze alın.</translation>
    </message>
    <message>
      <source>Errors grow with the target, so the law was fitted to relative errors.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Hatalar hedefle birlikte büyüdüğü için yasa bağıl hatalara göre uyduruldu.</translation>
    </message>
    <message>
      <source>Estimated error</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Tahmini hata</translation>
    </message>
    <message>
      <source>Find a law</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Yasa bulma</translation>
    </message>
    <message>
      <source>Finds the short formula that a scientist would write: ratios, powers, decays and waves.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Bir bilim insanının yazacağı kısa formülü bulur: oranlar, üsler, sönümler ve dalgalar.</translation>
    </message>
    <message>
      <source>Go on searching even if a first quick search finds nothing close to a law.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>İlk hızlı arama yasaya yakın bir şey bulamasa da aramayı sürdürür.</translation>
    </message>
    <message>
      <source>No longer formula was clearly better.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Daha uzun hiçbir formül belirgin biçimde daha iyi değildi.</translation>
    </message>
    <message>
      <source>Rows very far from the law were given almost no weight in fitting it.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Yasadan çok uzak satırlara, yasa uydurulurken neredeyse hiç ağırlık verilmedi.</translation>
    </message>
    <message>
      <source>Symbols in the formula</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Formüldeki simge sayısı</translation>
    </message>
    <message>
      <source>Thorough search</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Ayrıntılı arama</translation>
    </message>
    <message>
      <source>All inputs (least squares)</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Tüm girdiler (en küçük kareler)</translation>
    </message>
    <message>
      <source>Constant term (intercept)</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Sabit terim (kesişim)</translation>
    </message>
    <message>
      <source>Every input was used.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Tüm girdiler kullanıldı.</translation>
    </message>
    <message>
      <source>Turn it off only if the target must be zero when every input is zero.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Yalnızca tüm girdiler sıfırken hedefin de sıfır olması gerekiyorsa kapatın.</translation>
    </message>
    <message>
      <source>Uses every input, with no selection. The baseline to compare with.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Seçim yapmadan tüm girdileri kullanır. Karşılaştırma için temel modeldir.</translation>
    </message>
    <message numerus="yes">
      <source>{columns} are the same in every row and were set aside.</source>
      <extracomment>engine/gmdh_engine/linalg/collinearity.py</extracomment>
      <translation>
        <numerusform>Her satırda aynı olduğu için kullanılmadı: {columns}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{columns} can be calculated from other inputs and were set aside.</source>
      <extracomment>engine/gmdh_engine/linalg/collinearity.py</extracomment>
      <translation>
        <numerusform>Diğer girdilerden hesaplanabildiği için kullanılmadı: {columns}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sum of squared errors</source>
      <extracomment>engine/gmdh_engine/method.py</extracomment>
      <translation>Hata kareleri toplamı</translation>
    </message>
    <message>
      <source>“{option}” cannot be {value}. Choose one of: {choices}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>“{option}” değeri {value} olamaz. Şunlardan birini seçin: {choices}.</translation>
    </message>
    <message>
      <source>“{option}” must be at least {low}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>“{option}” değeri {low} veya daha büyük olmalıdır.</translation>
    </message>
    <message>
      <source>“{option}” must be at most {high}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>“{option}” değeri {high} veya daha küçük olmalıdır.</translation>
    </message>
    <message>
      <source>A forced or grouped column is not among the inputs.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Zorunlu kılınan veya gruplanan bir sütun, girdiler arasında yok.</translation>
    </message>
    <message numerus="yes">
      <source>Only {count} rows can be used, and a model needs at least {needed}. Add rows.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>
        <numerusform>Yalnızca {count} satır kullanılabiliyor; model için en az {needed} satır gerekir. Satır ekleyin.</numerusform>
      </translation>
    </message>
    <message>
      <source>The inputs must be a table with one row for each target value.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Girdiler, her hedef değeri için bir satırı olan bir tablo olmalıdır.</translation>
    </message>
    <message>
      <source>There are no inputs. Choose at least one.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Girdi yok. En az bir girdi seçin.</translation>
    </message>
    <message>
      <source>There must be one group for each row.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Her satır için bir grup olmalıdır.</translation>
    </message>
    <message>
      <source>There must be one name for each input.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Her girdi için bir ad olmalıdır.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has {count} empty cells. Drop those rows or fill them.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>
        <numerusform>“{column}” sütununda {count} boş hücre var. Bu satırları çıkarın veya hücreleri doldurun.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” holds an infinite or vastly large value. Correct it or drop its row.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>“{column}” sütununda sonsuz veya aşırı büyük bir değer var. Değeri düzeltin veya satırını çıkarın.</translation>
    </message>
    <message>
      <source>“{column}” holds text. Turn it into numbers or leave it out.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>“{column}” sütununda metin var. Sayıya dönüştürün veya sütunu çıkarın.</translation>
    </message>
    <message>
      <source>“{column}” is the same in every row, so there is nothing to predict. Choose another target.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>“{column}” her satırda aynı olduğundan tahmin edilecek bir şey yok. Başka bir hedef seçin.</translation>
    </message>
    <message>
      <source>“{column}” mixes labels with numbers or empty cells. Give every row a label.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>“{column}” sütununda etiketler, sayılarla veya boş hücrelerle karışık. Her satıra bir etiket verin.</translation>
    </message>
    <message>
      <source>An exact search over many inputs can take very long. A quick one may miss the best model.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Girdi çoksa kesin arama çok uzun sürebilir. Hızlı arama ise en iyi modeli kaçırabilir.</translation>
    </message>
    <message>
      <source>An exact search over this many terms may be out of reach. The result will then be the best model found, marked as not exact.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Bu kadar çok terimle kesin arama tamamlanamayabilir. O durumda bulunan en iyi model verilir ve kesin olmadığı belirtilir.</translation>
    </message>
    <message>
      <source>An exact search over this many terms may take very long.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Bu kadar çok terimle kesin arama çok uzun sürebilir.</translation>
    </message>
    <message>
      <source>Effort</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Arama düzeyi</translation>
    </message>
    <message>
      <source>Exact, however long it takes</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Ne kadar sürerse sürsün kesin</translation>
    </message>
    <message>
      <source>Exact, unless that takes too long</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Çok uzun sürmezse kesin</translation>
    </message>
    <message>
      <source>Folds</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Kat sayısı (k)</translation>
    </message>
    <message>
      <source>How many of the best models are listed at each step, so that you can choose another.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Başka bir model seçebilmeniz için her adımda en iyi kaç modelin listeleneceği.</translation>
    </message>
    <message>
      <source>How many parts cross-validation divides the rows into.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Çapraz doğrulamanın satırları kaç parçaya böleceği.</translation>
    </message>
    <message>
      <source>Models shown</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Gösterilen model</translation>
    </message>
    <message>
      <source>No input helps: the mean alone does as well as any model.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Hiçbir girdi işe yaramıyor: tek başına ortalama da modeller kadar iyi sonuç veriyor.</translation>
    </message>
    <message>
      <source>Quick, not exact</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Hızlı, kesin değil</translation>
    </message>
    <message>
      <source>Random seed</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Rastgelelik tohumu</translation>
    </message>
    <message>
      <source>Stopped. This is the best model found so far.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Durduruldu. Bu, şu ana kadar bulunan en iyi model.</translation>
    </message>
    <message>
      <source>The same seed gives the same result.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Aynı tohum aynı sonucu verir.</translation>
    </message>
    <message>
      <source>There are too few rows ({rows}) to fit all the terms ({terms}) at once. Use forward selection, or leave some inputs out.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Satır sayısı ({rows}) tüm terimleri ({terms}) birlikte hesaplamaya yetmiyor. İleriye doğru seçimi kullanın veya bazı girdileri çıkarın.</translation>
    </message>
    <message>
      <source>This may take minutes. Set “Most terms” or leave some inputs out to make it quicker.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Bu işlem dakikalar sürebilir. Hızlandırmak için “En çok terim” değerini ayarlayın veya bazı girdileri çıkarın.</translation>
    </message>
    <message>
      <source>All rows are in one group, so none are left to check on. Choose another group column.</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Tüm satırlar aynı grupta olduğundan sınama için satır kalmıyor. Başka bir grup sütunu seçin.</translation>
    </message>
    <message>
      <source>Alternating rows</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Dönüşümlü satırlar</translation>
    </message>
    <message>
      <source>Last rows (for time order)</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Son satırlar (zaman sırası için)</translation>
    </message>
    <message>
      <source>Random rows</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Rastgele satırlar</translation>
    </message>
    <message>
      <source>The coefficients are not the least-squares fit to all rows, so their errors are approximate.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Katsayılar tüm satırların en küçük kareler çözümü olmadığından hataları yaklaşıktır.</translation>
    </message>
    <message>
      <source>The model has as many coefficients as there are rows, so its errors cannot be estimated.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Modelde satır sayısı kadar katsayı olduğundan hataları kestirilemiyor.</translation>
    </message>
    <message>
      <source>The terms were chosen on these same rows, so the p-values and intervals look better than they are.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Terimler de aynı satırlarda seçildiği için p değerleri ve aralıklar olduğundan iyi görünür.</translation>
    </message>
    <message>
      <source>Looking for good models</source>
      <extracomment>engine/gmdh_engine/subsets/beam.py</extracomment>
      <translation>İyi modeller aranıyor</translation>
    </message>
    <message>
      <source>Best subset</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>En iyi alt küme</translation>
    </message>
    <message>
      <source>Finds the best model of every size, for certain. For up to about 60 terms.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Her boyuttaki en iyi modeli kesin olarak bulur. Yaklaşık 60 terime kadar uygundur.</translation>
    </message>
    <message>
      <source>No model has a better score than the chosen one. The others listed are only the best that were found.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Hiçbir modelin puanı seçilenden iyi değil. Listedeki diğer modeller ise yalnızca bulunabilenlerin en iyileri.</translation>
    </message>
    <message>
      <source>Not every set of terms was covered, so a better one may exist. For an exact search, set “Most terms” low or leave some inputs out.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Tüm terim kümeleri taranmadı; daha iyisi olabilir. Kesin arama için “En çok terim” değerini düşürün veya bazı girdileri çıkarın.</translation>
    </message>
    <message>
      <source>Ruling out the other sets of terms</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Diğer terim kümeleri eleniyor</translation>
    </message>
    <message>
      <source>Adding terms</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Terimler ekleniyor</translation>
    </message>
    <message>
      <source>Adds the most useful term, one at a time. Quick, even with more inputs than rows.</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Her adımda en yararlı terimi ekler. Girdi sayısı satır sayısını aşsa bile hızlıdır.</translation>
    </message>
    <message>
      <source>Backward selection</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Geriye doğru eleme</translation>
    </message>
    <message>
      <source>Dropping terms</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Terimler çıkarılıyor</translation>
    </message>
    <message>
      <source>Forward selection</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>İleriye doğru seçim</translation>
    </message>
    <message>
      <source>Starts with every term and drops the least useful, one at a time.</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Tüm terimlerle başlar ve her adımda en az yararlı olanı çıkarır.</translation>
    </message>
    <message>
      <source>Cp, AIC and BIC need more rows than terms, so the size was picked by extended BIC instead.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Cp, AIC ve BIC terimden çok satır gerektirdiği için boyut, genişletilmiş BIC ile seçildi.</translation>
    </message>
    <message>
      <source>Cross-validating</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Çapraz doğrulama yapılıyor</translation>
    </message>
    <message>
      <source>Cross-validation did not finish, so the size was picked by extended BIC instead.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Çapraz doğrulama tamamlanmadığı için boyut, genişletilmiş BIC ile seçildi.</translation>
    </message>
    <message>
      <source>Extended BIC keeps only terms that chance cannot explain. The others tend to keep more.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Genişletilmiş BIC yalnızca rastlantıyla açıklanamayan terimleri tutar. Diğerleri genellikle daha çok terim tutar.</translation>
    </message>
    <message>
      <source>How cross-validation deals the rows into folds.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Çapraz doğrulamanın satırları katlara nasıl dağıtacağı.</translation>
    </message>
    <message>
      <source>Pick the size by</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Boyut ölçütü</translation>
    </message>
    <message>
      <source>Prefer fewer terms (one-standard-error rule)</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Az terimi yeğle (bir standart hata kuralı)</translation>
    </message>
    <message>
      <source>Rows of each fold</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Katların satırları</translation>
    </message>
    <message numerus="yes">
      <source>The model with {count} terms has the best score.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>
        <numerusform>En iyi puanı {count} terimli model aldı.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The smallest model within one standard error of the best has {count} terms.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>
        <numerusform>En iyiden en çok bir standart hata uzaktaki en küçük modelde {count} terim var.</numerusform>
      </translation>
    </message>
    <message>
      <source>With cross-validation, take the smallest model that is within one standard error of the best.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Çapraz doğrulamada, en iyiden en çok bir standart hata uzaktaki en küçük modeli alır.</translation>
    </message>
    <message>
      <source>The rows are few, so “Most terms” was set to {count}.</source>
      <extracomment>engine/gmdh_engine/subsets/reduced_problem.py</extracomment>
      <translation>Satır sayısı az olduğundan “En çok terim” değeri {count} olarak ayarlandı.</translation>
    </message>
    <message>
      <source>Error with a high price per term (BIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>BIC (terim cezası yüksek)</translation>
    </message>
    <message>
      <source>Error with a low price per term (AIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>AIC (terim cezası düşük)</translation>
    </message>
    <message>
      <source>Expected error (Mallows' Cp)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Mallows Cp (beklenen hata)</translation>
    </message>
    <message>
      <source>Few, sure terms (extended BIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Genişletilmiş BIC (az ve güvenilir terim)</translation>
    </message>
    <message>
      <source>Likelihood with a high price per term (BIC as in R)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>R’deki BIC (terim cezası yüksek)</translation>
    </message>
    <message>
      <source>Likelihood with a low price per term (AIC as in R)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>R’deki AIC (terim cezası düşük)</translation>
    </message>
    <message>
      <source>Share explained (adjusted R²)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Düzeltilmiş R² (açıklanan oran)</translation>
    </message>
    <message>
      <source>Add and drop</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Ekle ve çıkar</translation>
    </message>
    <message>
      <source>Adding and dropping terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Terimler eklenip çıkarılıyor</translation>
    </message>
    <message>
      <source>Adds and drops terms until no single change helps, as R and SPSS do.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>R ve SPSS’te olduğu gibi, tek bir değişiklik yarar sağlamayana dek terim ekler ve çıkarır.</translation>
    </message>
    <message>
      <source>All terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Tüm terimler</translation>
    </message>
    <message>
      <source>Allowed steps</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>İzinli adımlar</translation>
    </message>
    <message>
      <source>Judge each step by</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Adım ölçütü</translation>
    </message>
    <message>
      <source>No input helps on its own. Best subset also tries them together.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Hiçbir girdi tek başına işe yaramıyor. “En iyi alt küme” yöntemi bunları birlikte de dener.</translation>
    </message>
    <message>
      <source>No terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Terimsiz</translation>
    </message>
    <message>
      <source>Only add</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Yalnızca ekle</translation>
    </message>
    <message>
      <source>Only drop</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Yalnızca çıkar</translation>
    </message>
    <message>
      <source>Significance of each term (p-values, as in SPSS)</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Her terimin anlamlılığı (SPSS’teki gibi p değerleri)</translation>
    </message>
    <message>
      <source>Start with</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Başlangıç</translation>
    </message>
    <message>
      <source>Step</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Adım</translation>
    </message>
    <message>
      <source>Stepwise selection</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Adımsal seçim</translation>
    </message>
    <message>
      <source>The first model. A search that only adds starts with no terms, one that only drops with all.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>İlk model. Yalnızca ekleyen arama terimsiz, yalnızca çıkaran arama tüm terimlerle başlar.</translation>
    </message>
    <message>
      <source>When judging by p-values, a term enters if its p is at most this.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Ölçüt p değeriyse, p değeri bunu aşmayan terim modele girer.</translation>
    </message>
    <message>
      <source>When judging by p-values, a term leaves if its p is above this.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Ölçüt p değeriyse, p değeri bunu aşan terim modelden çıkar.</translation>
    </message>
    <message>
      <source>Whether terms may enter the model, leave it, or both.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Terimlerin modele eklenmesine mi, çıkarılmasına mı, yoksa ikisine de mi izin verileceği.</translation>
    </message>
    <message>
      <source>p to enter</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Giriş için p</translation>
    </message>
    <message>
      <source>p to remove</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Çıkış için p</translation>
    </message>
    <message>
      <source>“p to remove” must be at least “p to enter”, or a term would enter and leave forever.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>“Çıkış için p” en az “Giriş için p” kadar olmalıdır; yoksa bir terim durmadan girip çıkar.</translation>
    </message>
    <message>
      <source>The history is too short for this method. Use Automatic, or fewer lags or drivers.</source>
      <extracomment>engine/gmdh_engine/timeseries/autoregression.py</extracomment>
      <translation>Geçmiş bu yöntem için çok kısa. “Otomatik” yöntemini kullanın ya da gecikme veya etken sayısını azaltın.</translation>
    </message>
    <message>
      <source>The series follows an exact rule.</source>
      <extracomment>engine/gmdh_engine/timeseries/autoregression.py</extracomment>
      <translation>Seri kesin bir kurala uyuyor.</translation>
    </message>
    <message>
      <source>Models averaged</source>
      <extracomment>engine/gmdh_engine/timeseries/averaging_levels.py</extracomment>
      <translation>Ortalamadaki model</translation>
    </message>
    <message>
      <source>Typical error one period ahead</source>
      <extracomment>engine/gmdh_engine/timeseries/averaging_levels.py</extracomment>
      <translation>Bir dönem sonrası için tipik hata</translation>
    </message>
    <message>
      <source>Testing on the past</source>
      <extracomment>engine/gmdh_engine/timeseries/backtest.py</extracomment>
      <translation>Geçmiş üzerinde sınanıyor</translation>
    </message>
    <message>
      <source>The series has stopped: its last values are all zero.</source>
      <extracomment>engine/gmdh_engine/timeseries/forecasting.py</extracomment>
      <translation>Seri sona ermiş: son değerlerinin hepsi sıfır.</translation>
    </message>
    <message>
      <source>Smoothing models were averaged, each weighted by how well it foresaw the past.</source>
      <extracomment>engine/gmdh_engine/timeseries/model_averaging.py</extracomment>
      <translation>Düzleştirme modellerinin, geçmişi öngörme başarılarına göre ağırlıklı ortalaması alındı.</translation>
    </message>
    <message>
      <source>Weighing the smoothing models</source>
      <extracomment>engine/gmdh_engine/timeseries/model_averaging.py</extracomment>
      <translation>Düzleştirme modelleri ağırlıklandırılıyor</translation>
    </message>
    <message>
      <source>--define needs a name, = and a formula, as in "ratio = water / cement".</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>--define için bir ad, = ve bir formül gerekir, örneğin "ratio = water / cement".</translation>
    </message>
    <message>
      <source>Add a calculated column, such as ratio = water / cement. May be repeated.</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>ratio = water / cement gibi hesaplanan bir sütun ekler. Yinelenebilir.</translation>
    </message>
    <message>
      <source>Keep only the rows that meet a condition, such as age &gt;= 28.</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>Yalnızca age &gt;= 28 gibi bir koşulu sağlayan satırları tutar.</translation>
    </message>
    <message>
      <source>{problem} ({flags})</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>{problem} ({flags})</translation>
    </message>
    <message>
      <source>--errors cluster needs --group NAME.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>--errors cluster için --group AD gerekir.</translation>
    </message>
    <message>
      <source>Check on later rows, in order of this column. --no-ordered checks on random rows.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Bu sütunun sırasına göre sonraki satırlarda sınar. --no-ordered rastgele satırlarda sınar.</translation>
    </message>
    <message>
      <source>Columns not to use.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Kullanılmayacak sütunlar.</translation>
    </message>
    <message>
      <source>Columns or terms that the model must hold.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Modelde mutlaka bulunacak sütunlar veya terimler.</translation>
    </message>
    <message>
      <source>Error of the chances (Brier score)</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Olasılıkların hatası (Brier skoru)</translation>
    </message>
    <message>
      <source>Error on unseen rows</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Görülmemiş satırlarda hata</translation>
    </message>
    <message>
      <source>Keep rows that share this column's value together.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Bu sütunda aynı değeri taşıyan satırları bir arada tutar.</translation>
    </message>
    <message>
      <source>Keep the runs already in the --save project, and add this one.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>--save projesindeki çalıştırmaları korur ve bunu ekler.</translation>
    </message>
    <message>
      <source>Row {row:d} of the file holds no data.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Dosyanın {row:d}. satırında veri yok.</translation>
    </message>
    <message>
      <source>Rows to leave out, numbered as in the file.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Dışarıda bırakılacak satırlar (dosyadaki numaralarıyla).</translation>
    </message>
    <message>
      <source>Save the data and the result as a project.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Verileri ve sonucu proje olarak kaydeder.</translation>
    </message>
    <message>
      <source>Skip measuring the error on unseen rows.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Görülmemiş satırlardaki hatayı ölçmeyi atlar.</translation>
    </message>
    <message>
      <source>Terms</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Terimler</translation>
    </message>
    <message>
      <source>Terms to offer</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Aday terimler</translation>
    </message>
    <message>
      <source>The column to predict.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Tahmin edilecek sütun.</translation>
    </message>
    <message>
      <source>The columns to predict from. By default, all numbers and categories.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Tahminde kullanılacak sütunlar. Varsayılan: tüm sayı ve kategori sütunları.</translation>
    </message>
    <message>
      <source>The standard errors: robust is HC3, and cluster, the default with --group, uses its groups.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Standart hatalar: robust HC3’tür; --group ile varsayılan olan cluster, bu grupları kullanır.</translation>
    </message>
    <message>
      <source>To leave out the rows that are far out of line, add: {flag}</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Diğerlerinden çok farklı satırları dışarıda bırakmak için şunu ekleyin: {flag}</translation>
    </message>
    <message>
      <source>Treat no column as a subject, batch or plot.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Hiçbir sütunu denek, parti veya parsel saymaz.</translation>
    </message>
    <message>
      <source>What to predict. By default, it follows the target's kind.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Neyin tahmin edileceği. Varsayılan olarak hedefin türüne göre belirlenir.</translation>
    </message>
    <message>
      <source>With two classes: the chance above which the second is chosen.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>İki sınıf varsa: aşıldığında ikinci sınıfın seçileceği olasılık.</translation>
    </message>
    <message>
      <source>{question} Add one of: {flags}</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>{question} Şunlardan birini ekleyin: {flags}</translation>
    </message>
    <message>
      <source>“{flag}” needs “{other}”.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>“{flag}” için “{other}” gerekir.</translation>
    </message>
    <message>
      <source>“{option}” needs a number such as 0.5, not {value}.</source>
      <extracomment>gmdh_desktop/cli/flags.py</extracomment>
      <translation>“{option}” için {value} değil, 0.5 gibi bir sayı gerekir.</translation>
    </message>
    <message>
      <source>“{option}” needs a whole number, not {value}.</source>
      <extracomment>gmdh_desktop/cli/flags.py</extracomment>
      <translation>“{option}” için {value} değil, bir tam sayı gerekir.</translation>
    </message>
    <message>
      <source>A driver and its future values. Without them only its past values are used.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Bir etken ve gelecek değerleri. Bunlar verilmezse yalnızca geçmiş değerleri kullanılır.</translation>
    </message>
    <message>
      <source>Its name must end in one of: {endings}.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Dosya adı şunlardan biriyle bitmelidir: {endings}.</translation>
    </message>
    <message>
      <source>Other columns that drive the series.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Seriyi etkileyen diğer sütunlar (etkenler).</translation>
    </message>
    <message>
      <source>--bound needs two limits, as in k=0:10, or one, as in k=0:</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>--bound için k=0:10 gibi iki sınır ya da şöyle tek sınır gerekir: k=0:</translation>
    </message>
    <message>
      <source>--start, --fix and --bound need --formula or --curve.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>--start, --fix ve --bound için --formula ya da --curve gerekir.</translation>
    </message>
    <message>
      <source>A standard curve and its input. One of: {choices}.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Standart bir eğri ve girdisi. Şunlardan biri: {choices}.</translation>
    </message>
    <message>
      <source>Hold a parameter at this value.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Bir parametreyi bu değerde sabit tutar.</translation>
    </message>
    <message>
      <source>Keep a parameter within these limits. Either may be empty.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Bir parametreyi bu sınırlar içinde tutar. Sınırlardan biri boş kalabilir.</translation>
    </message>
    <message>
      <source>Where the search for a parameter starts. It is seldom needed.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Bir parametrenin başlangıç değeri. Seyrek gerekir.</translation>
    </message>
    <message>
      <source>{flag} needs a name, = and a value, as in k=0.5.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>{flag} için k=0.5 gibi bir ad, = ve bir değer gerekir.</translation>
    </message>
    <message>
      <source>The output could not be written: {reason}.</source>
      <extracomment>gmdh_desktop/cli/main.py</extracomment>
      <translation>Çıktı yazılamadı: {reason}.</translation>
    </message>
    <message>
      <source>There is not enough memory. Use fewer rows or terms.</source>
      <extracomment>gmdh_desktop/cli/main.py</extracomment>
      <translation>Bellek yetersiz. Daha az satır veya terim kullanın.</translation>
    </message>
    <message>
      <source>Give either --method or a formula, not both.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Ya --method ya da bir formül verin; ikisi birden olmaz.</translation>
    </message>
    <message>
      <source>Join --criterion with the criterion given by --second.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>--criterion ölçütünü --second ile verilen ölçütle birleştirir.</translation>
    </message>
    <message>
      <source>One of: {choices}. By default, auto. Give several for a committee.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Şunlardan biri: {choices}. Varsayılan: auto. Komite için birden çok yöntem verin.</translation>
    </message>
    <message>
      <source>The weight of each member's vote.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Her üyenin oyunun ağırlığı.</translation>
    </message>
    <message>
      <source>{flags} cannot be used with {method} as it is set up. See --method, --pair and --bags.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>{flags}, bu ayarlarla {method} yönteminde kullanılamaz. Bkz. --method, --pair ve --bags.</translation>
    </message>
    <message>
      <source>Save the criteria of each selection row.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Her seçim katmanının ölçütlerini kaydeder.</translation>
    </message>
    <message>
      <source>Save the models and their coefficients.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Modelleri ve katsayılarını kaydeder.</translation>
    </message>
    <message>
      <source>The models for the CSV file: chosen (the default), best (of each selection row), all, a selection row such as 3, or a place in it such as 3.2.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>CSV dosyasına yazılacak modeller: chosen (seçilen, varsayılan), best (her seçim katmanının en iyisi), all (tümü), 3 gibi bir seçim katmanı veya 3.2 gibi o katmandaki bir sıra.</translation>
    </message>
    <message>
      <source>A response, or a formula such as a cost. A response stands for its prediction.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Bir yanıt ya da maliyet gibi bir formül. Yanıtın adı, tahmini yerine geçer.</translation>
    </message>
    <message>
      <source>A saved project.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Kayıtlı bir proje.</translation>
    </message>
    <message>
      <source>Allow settings unlike any that were tried.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Denenenlere benzemeyen ayarlara izin verir.</translation>
    </message>
    <message>
      <source>Come as close to a value as possible.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Bir değere olabildiğince yaklaşır.</translation>
    </message>
    <message>
      <source>Conditions that must hold, such as strength &gt;= 40 and age = 28.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Sağlanması gereken koşullar, örneğin dayanım &gt;= 40 and yaş = 28.</translation>
    </message>
    <message>
      <source>Hold an input at one value.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Bir girdiyi tek değerde sabit tutar.</translation>
    </message>
    <message>
      <source>Judge each response by the worse end of its interval.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Her yanıtı aralığının kötü ucuna göre değerlendirir.</translation>
    </message>
    <message>
      <source>Keep an input between two values. Either may be left out.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Bir girdiyi iki değer arasında tutar. Biri boş bırakılabilir.</translation>
    </message>
    <message>
      <source>Runs used: {runs}. Choose others with --run.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Kullanılan çalıştırmalar: {runs}. Başkalarını --run ile seçin.</translation>
    </message>
    <message>
      <source>The runs to use, from 1. By default, the selected one and the latest of each other response.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Kullanılacak çalıştırmalar, 1’den başlayarak. Varsayılan: seçili olan ve diğer her yanıtın sonuncusu.</translation>
    </message>
    <message>
      <source>Write {flag} as {syntax}, not “{text}”.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>{flag} için “{text}” değil, {syntax} biçimini kullanın.</translation>
    </message>
    <message>
      <source>{flag} needs a number such as 0.5, not “{text}”.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>{flag} için “{text}” değil, 0.5 gibi bir sayı gerekir.</translation>
    </message>
    <message>
      <source>{problem} Relax --subject-to, --fix or --bounds, or add --extrapolate.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>{problem} --subject-to, --fix ya da --bounds koşullarını gevşetin veya --extrapolate ekleyin.</translation>
    </message>
    <message>
      <source>Add a saved model's predictions to a table.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Kayıtlı bir modelin tahminlerini tabloya ekler.</translation>
    </message>
    <message>
      <source>By default, the system's language.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Varsayılan: sistemin dili.</translation>
    </message>
    <message>
      <source>Find a formula for one column from the others.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Bir sütun için diğer sütunlardan formül bulur.</translation>
    </message>
    <message>
      <source>Find the best settings of the inputs.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Girdilerin en iyi ayarlarını bulur.</translation>
    </message>
    <message>
      <source>Forecast a series.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Bir seri için öngörü yapar.</translation>
    </message>
    <message>
      <source>Print a saved model's formula.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Kayıtlı bir modelin formülünü gösterir.</translation>
    </message>
    <message>
      <source>Print the result as JSON.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Sonucu JSON olarak verir.</translation>
    </message>
    <message>
      <source>Run every method on the same folds.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Tüm yöntemleri aynı katlarda çalıştırır.</translation>
    </message>
    <message>
      <source>Say how a file is read.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Bir dosyanın nasıl okunduğunu gösterir.</translation>
    </message>
    <message>
      <source>The decimal mark to write. By default, the system's or the chosen language's.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Yazarken kullanılacak ondalık ayırıcı. Varsayılan: sistemin veya seçilen dilin ayırıcısı.</translation>
    </message>
    <message>
      <source>The notation.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Yazım biçimi.</translation>
    </message>
    <message>
      <source>Turns a table into a formula that you can read, trust and use.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Tablonuzu okuyabileceğiniz, güvenebileceğiniz ve kullanabileceğiniz bir formüle dönüştürür.</translation>
    </message>
    <message>
      <source>Write a saved result as CSV, a workbook or a report.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Kayıtlı bir sonucu CSV, çalışma kitabı veya rapor olarak yazar.</translation>
    </message>
    <message>
      <source>{problem} (see “{command} --help”)</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>{problem} (bkz. “{command} --help”)</translation>
    </message>
    <message>
      <source>Put the unused columns into the workbook too.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Kullanılmayan sütunları da çalışma kitabına ekler.</translation>
    </message>
    <message>
      <source>The runs for the CSV file. Without numbers, all.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>CSV dosyasına yazılacak çalıştırmalar. Numara verilmezse tümü.</translation>
    </message>
    <message>
      <source>This project holds no model yet. Run a method and save it again.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Bu projede henüz model yok. Bir yöntem çalıştırıp projeyi yeniden kaydedin.</translation>
    </message>
    <message>
      <source>This run is a forecast. Use “gmdh export” for its figures.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Bu çalıştırma bir öngörüdür. Değerleri için “gmdh export” komutunu kullanın.</translation>
    </message>
    <message>
      <source>Which of its runs to use, from 1. By default, the selected one.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Projedeki kaçıncı çalıştırmanın kullanılacağı (1’den başlar). Varsayılan: seçili olan.</translation>
    </message>
    <message>
      <source>“{flag}” must be from 1 to {runs} for this project.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Bu proje için “{flag}” 1 ile {runs} arasında olmalıdır.</translation>
    </message>
    <message>
      <source>Column</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Sütun</translation>
    </message>
    <message>
      <source>Correct a column's kind: {choices}.</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Bir sütunun türünü düzeltir: {choices}.</translation>
    </message>
    <message>
      <source>Empty</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Boş</translation>
    </message>
    <message>
      <source>Highest</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>En büyük</translation>
    </message>
    <message>
      <source>Kind</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Tür</translation>
    </message>
    <message>
      <source>Lowest</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>En küçük</translation>
    </message>
    <message>
      <source>Reading the file</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Dosya okunuyor</translation>
    </message>
    <message>
      <source>The table to read.</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Okunacak tablo.</translation>
    </message>
    <message>
      <source>Also print the coefficients with their standard errors, the ANOVA and the tests of the errors.</source>
      <extracomment>gmdh_desktop/cli/statistics_flags.py</extracomment>
      <translation>Katsayıları standart hatalarıyla, ANOVA’yı ve artık testlerini de yazdırır.</translation>
    </message>
    <message>
      <source>Save the rounded regression table: LaTeX if the name ends in .tex, otherwise HTML.</source>
      <extracomment>gmdh_desktop/cli/statistics_flags.py</extracomment>
      <translation>Yuvarlanmış regresyon tablosunu kaydeder: ad .tex ile bitiyorsa LaTeX, yoksa HTML.</translation>
    </message>
    <message>
      <source>--base-level needs a category. Add: --kind {column}=category</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>--base-level bir kategori gerektirir. Şunu ekleyin: --kind {column}=category</translation>
    </message>
    <message>
      <source>Of the terms on offer, leave out these.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Aday terimlerden bunları dışarıda bırakır.</translation>
    </message>
    <message>
      <source>Of the terms on offer, use only these, such as water cement water^2.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Aday terimlerden yalnızca bunları kullanır, örneğin water cement water^2.</translation>
    </message>
    <message>
      <source>The value of a category that the others are compared with.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Bir kategorinin, diğerlerinin karşılaştırıldığı değeri.</translation>
    </message>
    <message>
      <source>{flag}: {unknown} is not on offer. Add a flag such as --squares, or choose from: {names}.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>{flag}: {unknown} aday terimler arasında yok. --squares gibi bir seçenek ekleyin veya şunlardan seçin: {names}.</translation>
    </message>
    <message>
      <source>It is read-only or open in another program. Close it there, or save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Dosya salt okunur veya başka bir programda açık. O programda kapatın veya başka bir yere kaydedin.</translation>
    </message>
    <message>
      <source>It is the file that the data came from. Choose another name.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Bu, verilerin alındığı dosya. Başka bir ad seçin.</translation>
    </message>
    <message>
      <source>Its folder does not exist. Save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Klasör mevcut değil. Başka bir yere kaydedin.</translation>
    </message>
    <message>
      <source>That is the name of a folder. Choose another name.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Bu bir klasörün adı. Başka bir ad seçin.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space, or save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Disk dolu. Yer açın veya başka bir yere kaydedin.</translation>
    </message>
    <message>
      <source>“{name}” was not saved. {cause}</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>“{name}” kaydedilemedi. {cause}</translation>
    </message>
    <message>
      <source>Apr</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Nis</translation>
    </message>
    <message>
      <source>Aug</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Ağu</translation>
    </message>
    <message>
      <source>Dec</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Ara</translation>
    </message>
    <message>
      <source>Feb</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Şub</translation>
    </message>
    <message>
      <source>Jan</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Oca</translation>
    </message>
    <message>
      <source>Jul</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Tem</translation>
    </message>
    <message>
      <source>Jun</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Haz</translation>
    </message>
    <message>
      <source>Mar</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Mar</translation>
    </message>
    <message>
      <source>May</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>May</translation>
    </message>
    <message>
      <source>Nov</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Kas</translation>
    </message>
    <message>
      <source>Oct</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Eki</translation>
    </message>
    <message>
      <source>Q{quarter} {year:d}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{year:d} Ç{quarter}</translation>
    </message>
    <message>
      <source>Sep</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>Eyl</translation>
    </message>
    <message>
      <source>{date} {time}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{date} {time}</translation>
    </message>
    <message>
      <source>{month} {year:d}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{month} {year:d}</translation>
    </message>
    <message>
      <source>{year:d}-{month:02d}-{day:02d}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{day:02d}.{month:02d}.{year:d}</translation>
    </message>
    <message>
      <source>{value}%</source>
      <extracomment>gmdh_desktop/common/formatting.py</extracomment>
      <translation>%{value}</translation>
    </message>
    <message>
      <source>adj_r2</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>düzeltilmiş R²</translation>
    </message>
    <message>
      <source>adjusted_r2</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>düzeltilmiş R²</translation>
    </message>
    <message>
      <source>beta</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>beta</translation>
    </message>
    <message>
      <source>candidates</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>aday sayısı</translation>
    </message>
    <message>
      <source>chance</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>olasılık</translation>
    </message>
    <message>
      <source>chosen</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>seçilen</translation>
    </message>
    <message>
      <source>coefficient</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>katsayı</translation>
    </message>
    <message>
      <source>column</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>sütun</translation>
    </message>
    <message>
      <source>criterion</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ölçüt</translation>
    </message>
    <message>
      <source>criterion_name</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ölçütün adı</translation>
    </message>
    <message>
      <source>cv</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>çapraz doğrulama hatası</translation>
    </message>
    <message>
      <source>cv_se</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>çapraz doğrulamanın standart hatası</translation>
    </message>
    <message>
      <source>equation</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>denklem</translation>
    </message>
    <message>
      <source>likelihood_aic</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>R’deki AIC</translation>
    </message>
    <message>
      <source>likelihood_bic</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>R’deki BIC</translation>
    </message>
    <message>
      <source>lower</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>alt sınır</translation>
    </message>
    <message>
      <source>method</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>yöntem</translation>
    </message>
    <message>
      <source>model</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>model</translation>
    </message>
    <message>
      <source>p_value</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>p değeri</translation>
    </message>
    <message>
      <source>place</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>sıra</translation>
    </message>
    <message>
      <source>prediction</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>tahmin</translation>
    </message>
    <message>
      <source>remarks</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>notlar</translation>
    </message>
    <message>
      <source>rows_used</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>kullanılan satırlar</translation>
    </message>
    <message>
      <source>run</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>çalıştırma</translation>
    </message>
    <message>
      <source>selection_row</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>seçim katmanı</translation>
    </message>
    <message>
      <source>standard_error</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>standart hata</translation>
    </message>
    <message>
      <source>target</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>hedef</translation>
    </message>
    <message>
      <source>term</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>terim</translation>
    </message>
    <message>
      <source>unseen_error</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>görülmemiş satırlarda hata</translation>
    </message>
    <message>
      <source>upper</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>üst sınır</translation>
    </message>
    <message>
      <source>votes</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>oy oranı</translation>
    </message>
    <message>
      <source>A column, such as the product. Each of its values is forecast, and so is their total.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Ürün gibi bir sütun. Her değeri ve bunların toplamı için öngörü yapılır.</translation>
    </message>
    <message>
      <source>A series for each</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Ayrı seriler için sütun</translation>
    </message>
    <message>
      <source>Add them up</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Topla</translation>
    </message>
    <message>
      <source>Add up or average the rows of each period. Automatic follows the dates.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Her dönemin satırları toplanır veya ortalaması alınır. “Otomatik” tarihleri izler.</translation>
    </message>
    <message>
      <source>As it is</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Olduğu gibi</translation>
    </message>
    <message>
      <source>Average them</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Ortalamasını al</translation>
    </message>
    <message>
      <source>Band level, %</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Bant düzeyi, %</translation>
    </message>
    <message>
      <source>Date column</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Tarih sütunu</translation>
    </message>
    <message>
      <source>Day</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Gün</translation>
    </message>
    <message>
      <source>Differences</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Fark alma</translation>
    </message>
    <message>
      <source>Holidays of</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Tatil ülkesi</translation>
    </message>
    <message>
      <source>Hour</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Saat</translation>
    </message>
    <message>
      <source>How many earlier values to offer as terms. The Automatic method uses it for drivers only.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Önceki kaç değerin aday terim olacağı. “Otomatik” yöntemi bunu yalnızca etkenler için kullanır.</translation>
    </message>
    <message>
      <source>How many periods to forecast. By default, one full season.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Kaç dönem için öngörü yapılacağı. Varsayılan: tam bir mevsim döngüsü.</translation>
    </message>
    <message>
      <source>How often the true value should lie inside the band.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Gerçek değerin ne sıklıkla bandın içinde kalması gerektiği.</translation>
    </message>
    <message>
      <source>Keep the last</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Sonuncuyu tut</translation>
    </message>
    <message>
      <source>Lags</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Gecikmeler</translation>
    </message>
    <message>
      <source>Last periods</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Son dönemler</translation>
    </message>
    <message>
      <source>Logarithms</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Logaritma</translation>
    </message>
    <message>
      <source>Logarithms suit a positive series whose swings grow with its level.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Logaritma, düzeyi yükseldikçe dalgalanması da büyüyen pozitif serilere uygundur.</translation>
    </message>
    <message>
      <source>Model the change instead of the value. The Automatic method needs none.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Değer yerine değişimi modeller. “Otomatik” yönteminde gerekmez.</translation>
    </message>
    <message>
      <source>Month</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Ay</translation>
    </message>
    <message>
      <source>Period</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Dönem</translation>
    </message>
    <message>
      <source>Periods ahead</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Öngörü ufku</translation>
    </message>
    <message>
      <source>Quarter</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Çeyrek</translation>
    </message>
    <message>
      <source>Real: keep</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Gerçek: tut</translation>
    </message>
    <message>
      <source>Repeated periods</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Yinelenen dönemler</translation>
    </message>
    <message>
      <source>Scale</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Ölçek</translation>
    </message>
    <message>
      <source>Season length</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Mevsim uzunluğu</translation>
    </message>
    <message>
      <source>Since the last period</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Önceki döneme göre</translation>
    </message>
    <message>
      <source>Since the last season</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Önceki mevsime göre</translation>
    </message>
    <message>
      <source>The column that dates the rows. By default, the first with dates.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Satırların tarihini veren sütun. Varsayılan: tarih içeren ilk sütun.</translation>
    </message>
    <message>
      <source>The country whose public holidays may move the series, as a code such as DE or TR.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Resmî tatilleri seriyi etkileyebilecek ülke; DE veya TR gibi bir kod.</translation>
    </message>
    <message>
      <source>The periods in one cycle, such as 12 for months; 1 if there is no season.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Bir döngüdeki dönem sayısı; örneğin aylık veride 12, mevsimsellik yoksa 1.</translation>
    </message>
    <message>
      <source>The value itself</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Değerin kendisi</translation>
    </message>
    <message>
      <source>Unfinished: leave out</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Bitmemiş: dışarıda bırak</translation>
    </message>
    <message>
      <source>Week</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Hafta</translation>
    </message>
    <message>
      <source>What to do with several rows in one period. Automatic adds them up for a chosen period or for several series, and otherwise averages rare ones.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Bir dönemde birden çok satır varsa ne yapılacağı. “Otomatik”, dönem seçilmişse veya birden çok seri varsa toplar; yoksa seyrek yinelenenlerin ortalamasını alır.</translation>
    </message>
    <message>
      <source>Whether zeros at the end, or a last period that looks unfinished, are real values.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Sondaki sıfırların veya bitmemiş görünen son dönemin gerçek değer olup olmadığı.</translation>
    </message>
    <message>
      <source>Year</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Yıl</translation>
    </message>
    <message>
      <source>A class</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Sınıf</translation>
    </message>
    <message>
      <source>A number</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Sayı</translation>
    </message>
    <message>
      <source>Automatic drops rows with empty cells while that costs few rows, and otherwise fills them.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>“Otomatik”, az satır kaybedilecekse boş hücreli satırları çıkarır; aksi halde hücreleri doldurur.</translation>
    </message>
    <message>
      <source>Check each model only on rows later than those it learned from.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Her modeli yalnızca öğrendiği satırlardan sonra gelen satırlarda sınar.</translation>
    </message>
    <message>
      <source>Classical</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Klasik</translation>
    </message>
    <message>
      <source>Clustered by group</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Gruba göre kümelenmiş</translation>
    </message>
    <message>
      <source>Drop those rows</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Bu satırları çıkar</translation>
    </message>
    <message>
      <source>Empty cells</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Boş hücreler</translation>
    </message>
    <message>
      <source>Fill with the median</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Medyanla doldur</translation>
    </message>
    <message>
      <source>Its future values</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Gelecek değerler</translation>
    </message>
    <message>
      <source>Logarithm of the target</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Hedefin logaritması</translation>
    </message>
    <message>
      <source>Model the logarithm of a positive target. Suits errors that grow with the value.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Pozitif bir hedefin logaritmasını modeller. Hatalar değerle birlikte büyüyorsa uygundur.</translation>
    </message>
    <message>
      <source>Offer 1/x for each input that stays on one side of zero.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Hep pozitif veya hep negatif olan her girdi için 1/x terimini aday terimlere ekler.</translation>
    </message>
    <message>
      <source>Offer a/b for each pair where b stays on one side of zero.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>b hep pozitif veya hep negatifse her çift için a/b oranını aday terimlere ekler.</translation>
    </message>
    <message>
      <source>Offer all powers and products up to this degree (the Kolmogorov-Gabor polynomial).</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Bu dereceye kadar tüm kuvvetleri ve çarpımları aday terimlere ekler (Kolmogorov-Gabor polinomu).</translation>
    </message>
    <message>
      <source>Offer the logarithm of each input that is always positive.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Her zaman pozitif olan girdilerin logaritmasını aday terimlere ekler.</translation>
    </message>
    <message>
      <source>Offer the product of each pair of inputs.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Her girdi çiftinin çarpımını aday terimlere ekler.</translation>
    </message>
    <message>
      <source>Offer the square of each numeric input.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Her sayısal girdinin karesini aday terimlere ekler.</translation>
    </message>
    <message>
      <source>Offer the square root of each input that is never negative.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Hiç negatif olmayan girdilerin karekökünü aday terimlere ekler.</translation>
    </message>
    <message>
      <source>Polynomial degree</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Polinom derecesi</translation>
    </message>
    <message>
      <source>Products</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Çarpımlar</translation>
    </message>
    <message>
      <source>Ratios</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Oranlar</translation>
    </message>
    <message>
      <source>Reciprocals</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Tersler (1/x)</translation>
    </message>
    <message>
      <source>Robust (HC3)</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Dirençli (HC3)</translation>
    </message>
    <message>
      <source>Rows are in time order</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Satırlar zaman sırasında</translation>
    </message>
    <message>
      <source>Square roots</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Karekökler</translation>
    </message>
    <message>
      <source>Squares</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Kareler</translation>
    </message>
    <message>
      <source>Concrete strength</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Beton dayanımı</translation>
    </message>
    <message>
      <source>Cooling tea</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Soğuyan çay</translation>
    </message>
    <message>
      <source>Find a formula for strength from the mix and its age.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Karışımdan ve yaşından dayanımı veren formülü bulun.</translation>
    </message>
    <message>
      <source>Find the best settings from twenty planned trials with two responses.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>İki yanıtlı yirmi planlı denemeden en iyi ayarları bulun.</translation>
    </message>
    <message>
      <source>Find the law behind forty readings of a thermometer.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Kırk termometre okumasının ardındaki yasayı bulun.</translation>
    </message>
    <message>
      <source>Forecast next year for each product and in total, from a row for each sale.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Her satış için bir satırdan, gelecek yılı ürün ürün ve toplamda öngörün.</translation>
    </message>
    <message>
      <source>Forecast next year’s sales of US drinks wholesalers.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>ABD’deki içecek toptancılarının gelecek yılki satışlarını öngörün.</translation>
    </message>
    <message>
      <source>Monthly sales</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Aylık satışlar</translation>
    </message>
    <message>
      <source>Penguin species</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Penguen türleri</translation>
    </message>
    <message>
      <source>Reaction experiment</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Tepkime deneyi</translation>
    </message>
    <message>
      <source>Shop ledger</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Satış defteri</translation>
    </message>
    <message>
      <source>Tell benign from malignant by measurements of cells.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Hücre ölçümleriyle iyi huyluyu kötü huyludan ayırın.</translation>
    </message>
    <message>
      <source>Tell three species apart in a table with categories and empty cells.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Kategoriler ve boş hücreler içeren bir tabloda üç türü ayırın.</translation>
    </message>
    <message>
      <source>Tumour diagnosis</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Tümör tanısı</translation>
    </message>
    <message>
      <source>Calculation</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Hesaplama</translation>
    </message>
    <message>
      <source>Coefficient</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Katsayı</translation>
    </message>
    <message>
      <source>Constant</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Sabit</translation>
    </message>
    <message>
      <source>Contribution</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Katkı</translation>
    </message>
    <message>
      <source>Interval</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Aralık</translation>
    </message>
    <message>
      <source>Leverage</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Kaldıraç</translation>
    </message>
    <message>
      <source>Member {number}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Üye {number}</translation>
    </message>
    <message>
      <source>Minus its mean</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Ortalamadan farkı</translation>
    </message>
    <message>
      <source>Number of the chosen class</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Seçilen sınıfın numarası</translation>
    </message>
    <message>
      <source>Product</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Çarpım</translation>
    </message>
    <message>
      <source>Subtotal</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Ara toplam</translation>
    </message>
    <message>
      <source>Sum</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Toplam</translation>
    </message>
    <message>
      <source>Term</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Terim</translation>
    </message>
    <message>
      <source>Value</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Değer</translation>
    </message>
    <message>
      <source>Weights</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Ağırlıklar</translation>
    </message>
    <message>
      <source>score of {label}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>{label} puanı</translation>
    </message>
    <message>
      <source>votes for {label}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>{label} oyları</translation>
    </message>
    <message>
      <source>95% from</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>%95 alt</translation>
    </message>
    <message>
      <source>95% to</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>%95 üst</translation>
    </message>
    <message>
      <source>Calculator</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Hesaplayıcı</translation>
    </message>
    <message>
      <source>Input</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Girdi</translation>
    </message>
    <message>
      <source>No valid value</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Geçerli değer yok</translation>
    </message>
    <message>
      <source>No valid value, so the typical one is used</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Geçerli değer yok, tipik değer kullanılıyor</translation>
    </message>
    <message>
      <source>Outside the range that the model learned from</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Modelin öğrendiği aralığın dışında</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” shows the calculation term by term.</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>“{sheet}” sayfası hesabı terim terim gösterir.</translation>
    </message>
    <message>
      <source>Type the inputs into the yellow cells.</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Girdileri sarı hücrelere yazın.</translation>
    </message>
    <message>
      <source>Unit</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Birim</translation>
    </message>
    <message>
      <source>undecided</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>kararsız</translation>
    </message>
    <message>
      <source>(weight)</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>(ağırlık)</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Katsayılar</translation>
    </message>
    <message>
      <source>Saving</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Kaydediliyor</translation>
    </message>
    <message>
      <source>Selection rows</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Seçim katmanları</translation>
    </message>
    <message>
      <source>Std. error</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Std. hata</translation>
    </message>
    <message>
      <source>Coefficients or forecast (CSV)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Katsayılar veya öngörü (CSV)</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Excel çalışma kitabı</translation>
    </message>
    <message>
      <source>Report (PDF)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Rapor (PDF)</translation>
    </message>
    <message>
      <source>Report (web page)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Rapor (web sayfası)</translation>
    </message>
    <message>
      <source>Forecast of {target}</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>{target} öngörüsü</translation>
    </message>
    <message>
      <source>Plot</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>Grafik</translation>
    </message>
    <message>
      <source>forecast</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>öngörü</translation>
    </message>
    <message>
      <source>history</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>geçmiş</translation>
    </message>
    <message>
      <source>A model of “{target}”</source>
      <extracomment>gmdh_desktop/exports/html.py</extracomment>
      <translation>“{target}” modeli</translation>
    </message>
    <message>
      <source>The first {shown} of {rows} rows are shown.</source>
      <extracomment>gmdh_desktop/exports/html.py</extracomment>
      <translation>{rows} satırdan ilk {shown} tanesi gösteriliyor.</translation>
    </message>
    <message>
      <source>Data</source>
      <extracomment>gmdh_desktop/exports/predictions.py</extracomment>
      <translation>Veri</translation>
    </message>
    <message>
      <source>CSV table</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>CSV tablosu</translation>
    </message>
    <message>
      <source>Predictions</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>Tahminler</translation>
    </message>
    <message>
      <source>{name} (in the file)</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>{name} (dosyadaki)</translation>
    </message>
    <message>
      <source>Best models</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>En iyi modeller</translation>
    </message>
    <message>
      <source>Best models of every selection row</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Her seçim katmanının en iyi modelleri</translation>
    </message>
    <message>
      <source>Not used in the fit</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Modelde kullanılmadı</translation>
    </message>
    <message>
      <source>The table is too large for a worksheet. Save it as CSV.</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Tablo bir çalışma sayfası için çok büyük. CSV olarak kaydedin.</translation>
    </message>
    <message>
      <source>(empty)</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>(boş)</translation>
    </message>
    <message>
      <source>Many periods have several rows, such as {period}. Under “Repeated periods”, choose whether to add them up or average them.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Birçok dönemde birden çok satır var (örneğin {period}). “Yinelenen dönemler” ayarında bunların toplanmasını veya ortalamasının alınmasını seçin.</translation>
    </message>
    <message>
      <source>Periods with several rows kept the last: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Birden çok satırı olan dönemlerde sonuncu tutuldu: {periods}.</translation>
    </message>
    <message>
      <source>Periods with several rows were added up: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Birden çok satırı olan dönemlerde toplam alındı: {periods}.</translation>
    </message>
    <message>
      <source>Periods with several rows were averaged: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Birden çok satırı olan dönemlerde ortalama alındı: {periods}.</translation>
    </message>
    <message>
      <source>Rows of one period differ in “{column}”. Forecast a series for each of its values, or choose whether to add the rows up or average them.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Aynı dönemin satırları “{column}” sütununda farklı. Her değeri için ayrı bir seri öngörün ya da satırları toplamayı veya ortalamayı seçin.</translation>
    </message>
    <message>
      <source>The rows of each period were added up.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Her dönemin satırları toplandı.</translation>
    </message>
    <message numerus="yes">
      <source>{count} periods have no rows and count as zero.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>
        <numerusform>Satırı olmayan {count} dönem sıfır sayılır.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” cannot name the series. Choose a column, such as the product, with at most {limit} values.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>“{column}” serileri adlandıramaz. Ürün gibi, en çok {limit} değeri olan bir sütun seçin.</translation>
    </message>
    <message>
      <source>The last value ({period}) looks unfinished and is left out. If it is real, say so under “Last periods”.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>Son değer ({period}) bitmemiş görünüyor ve dışarıda bırakıldı. Gerçekse “Son dönemler” altında belirtin.</translation>
    </message>
    <message>
      <source>The values are zero from {period} on. Under “Last periods”, choose whether they are real or still to come.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>Değerler {period} ve sonrasında sıfır. “Son dönemler” altında gerçek mi yoksa henüz gelmemiş mi olduklarını seçin.</translation>
    </message>
    <message numerus="yes">
      <source>The {count} zeros from {period} on are taken as periods still to come.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>
        <numerusform>{period} ve sonrasındaki {count} sıfır, henüz gelmemiş dönem sayıldı.</numerusform>
      </translation>
    </message>
    <message>
      <source>Friday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>Cuma</translation>
    </message>
    <message>
      <source>Monday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>Pazartesi</translation>
    </message>
    <message>
      <source>Saturday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>Cumartesi</translation>
    </message>
    <message>
      <source>Sunday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>Pazar</translation>
    </message>
    <message>
      <source>Thursday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>Perşembe</translation>
    </message>
    <message>
      <source>Tuesday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>Salı</translation>
    </message>
    <message>
      <source>Wednesday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>Çarşamba</translation>
    </message>
    <message>
      <source>daily</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>günlük</translation>
    </message>
    <message>
      <source>day</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>gün</translation>
    </message>
    <message numerus="yes">
      <source>every {count} days</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>{count} günde bir</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} hours</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>{count} saatte bir</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} minutes</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>{count} dakikada bir</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} months</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>{count} ayda bir</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} seconds</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>{count} saniyede bir</numerusform>
      </translation>
    </message>
    <message>
      <source>extra weekdays</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>ek hafta içi günleri</translation>
    </message>
    <message>
      <source>hourly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>saatlik</translation>
    </message>
    <message>
      <source>leap day</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>artık gün</translation>
    </message>
    <message>
      <source>month</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>ay</translation>
    </message>
    <message>
      <source>monthly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>aylık</translation>
    </message>
    <message>
      <source>numbered periods</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>numaralı dönemler</translation>
    </message>
    <message>
      <source>quarter</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>çeyrek</translation>
    </message>
    <message>
      <source>quarterly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>üç aylık</translation>
    </message>
    <message>
      <source>time</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>saat</translation>
    </message>
    <message>
      <source>weekly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>haftalık</translation>
    </message>
    <message>
      <source>working days</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>iş günleri</translation>
    </message>
    <message>
      <source>yearly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>yıllık</translation>
    </message>
    <message>
      <source>{frequency} in working hours</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>çalışma saatlerinde {frequency}</translation>
    </message>
    <message>
      <source>Discontinued</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Sona ermiş</translation>
    </message>
    <message>
      <source>Forecasting each series</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Her seri öngörülüyor</translation>
    </message>
    <message>
      <source>No model fits: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Uyan model yok: toplamın payı</translation>
    </message>
    <message>
      <source>Often zero</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Sıkça sıfır</translation>
    </message>
    <message>
      <source>Run stopped: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Durduruldu: toplamın payı</translation>
    </message>
    <message>
      <source>Short history: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Kısa geçmiş: toplamın payı</translation>
    </message>
    <message>
      <source>Holidays need a column of dates.</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>Tatiller için bir tarih sütunu gerekir.</translation>
    </message>
    <message>
      <source>There are no holidays for “{country}”. Give a code such as DE or TR.</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>“{country}” için tatil listesi yok. DE veya TR gibi bir kod verin.</translation>
    </message>
    <message>
      <source>eve of a holiday</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>tatil arifesi</translation>
    </message>
    <message>
      <source>public holiday</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>resmî tatil</translation>
    </message>
    <message>
      <source>public holidays</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>resmî tatiller</translation>
    </message>
    <message>
      <source>The total is modelled and tested on today’s series: stopped ones are left out, and new ones are extended back.</source>
      <extracomment>gmdh_desktop/forecasting/like_for_like.py</extracomment>
      <translation>Toplam, bugünkü serilerle modellenir ve sınanır: sona erenler çıkarılır, yeniler geriye uzatılır.</translation>
    </message>
    <message>
      <source>A forecast takes at most {limit} drivers, counting each value of a category. Choose fewer.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Öngörüde en çok {limit} etken kullanılabilir; bir kategorinin her değeri ayrı sayılır. Daha az etken seçin.</translation>
    </message>
    <message>
      <source>Left out, as it is constant or over half empty: “{column}”.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Sabit veya yarıdan fazlası boş olduğu için dışarıda bırakıldı: “{column}”.</translation>
    </message>
    <message>
      <source>“{column}” holds dates or labels, so it cannot be a driver.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>“{column}” tarih veya etiket içerdiği için etken olamaz.</translation>
    </message>
    <message>
      <source>“{column}” lacks future values, so only its lags are used, and it is taken to go on as before.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>“{column}” için gelecek değerler yok; bu yüzden yalnızca gecikmeleri kullanılıyor ve eskisi gibi süreceği varsayılıyor.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” needs {count} future numbers. Give them all, or add rows to the table.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>
        <numerusform>“{column}” için {count} gelecek değer gerekiyor. Hepsini girin veya tabloya satır ekleyin.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” seems to date the rows, but their order is not clear from it. Correct its dates, or choose the date column; choose none if the oldest row is first.</source>
      <extracomment>gmdh_desktop/forecasting/row_order.py</extracomment>
      <translation>“{column}” satırları tarihliyor gibi, ancak sıraları anlaşılmıyor. Tarihleri düzeltin veya tarih sütununu seçin; en eski satır en üstteyse “Yok” seçin.</translation>
    </message>
    <message>
      <source>The last value is far out of line. Check it, or leave its row out.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Son değer diğerlerinden çok farklı. Değeri kontrol edin veya satırını dışarıda bırakın.</translation>
    </message>
    <message>
      <source>The periods run across the columns, and each row is a series.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Dönemler sütunlar boyunca ilerler; her satır bir seridir.</translation>
    </message>
    <message>
      <source>The years and their periods were joined into one series.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Yıllar ve dönemleri tek bir seride birleştirildi.</translation>
    </message>
    <message>
      <source>These periods are far out of line, and the model skips them. Check their values: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Şu dönemler diğerlerinden çok farklı ve model bunları atlıyor. Değerlerini kontrol edin: {periods}.</translation>
    </message>
    <message numerus="yes">
      <source>{count} periods have no value and are bridged: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>
        <numerusform>Değeri olmayan {count} dönem ara değerle dolduruldu: {periods}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” does not hold numbers. Choose another series to forecast.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>“{column}” sayı içermiyor. Öngörü için başka bir seri seçin.</translation>
    </message>
    <message>
      <source>“{column}” is not always positive, so it has no logarithm. Change the scale.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>“{column}” her zaman pozitif olmadığından logaritması alınamaz. Ölçeği değiştirin.</translation>
    </message>
    <message>
      <source>place in the season</source>
      <extracomment>gmdh_desktop/forecasting/term_names.py</extracomment>
      <translation>mevsimdeki sıra</translation>
    </message>
    <message>
      <source>Periods and separate series need a column of dates. Choose one.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Dönemler ve ayrı seriler için bir tarih sütunu gerekir. Birini seçin.</translation>
    </message>
    <message>
      <source>The dates are made from these columns: {names}.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Tarihler şu sütunlardan oluşturuldu: {names}.</translation>
    </message>
    <message>
      <source>The history is long, so only the part from {date} is used.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Geçmiş uzun olduğundan yalnızca {date} ve sonrası kullanılıyor.</translation>
    </message>
    <message>
      <source>The rows are {frequency}, so they cannot be split into shorter periods.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Satırların sıklığı {frequency}; bu yüzden daha kısa dönemlere bölünemezler.</translation>
    </message>
    <message>
      <source>The rows come at irregular times, several in a day. Choose the period to add them up by.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Satırlar düzensiz zamanlarda, günde birkaç kez geliyor. Toplanacakları dönemi seçin.</translation>
    </message>
    <message>
      <source>The rows were put in time order.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Satırlar zaman sırasına dizildi.</translation>
    </message>
    <message>
      <source>The values before {date} are left out, as a long break follows them.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>{date} öncesindeki değerler, ardından uzun bir ara geldiği için dışarıda bırakıldı.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows have no date and are left out.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>
        <numerusform>Tarihi olmayan {count} satır dışarıda bırakıldı.</numerusform>
      </translation>
    </message>
    <message>
      <source>{date} comes long after the other dates. Correct it or leave out its row.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>{date} diğer tarihlerden çok sonra geliyor. Tarihi düzeltin veya satırını dışarıda bırakın.</translation>
    </message>
    <message>
      <source>{period} is left out, as the rows cover only a part of it.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>{period} dışarıda bırakıldı; satırlar yalnızca bir bölümünü kapsıyor.</translation>
    </message>
    <message>
      <source>“{column}” cannot date the rows. Choose a column of dates or numbers.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>“{column}” satırların tarihini veremez. Tarih veya sayı içeren bir sütun seçin.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has values for only {count} periods, and a forecast needs {needed}. Add rows.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>
        <numerusform>“{column}” sütununda yalnızca {count} dönemin değeri var; öngörü için {needed} dönem gerekir. Satır ekleyin.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” keeps no steady rhythm, so each row counts as one period.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>“{column}” düzenli aralıklarla ilerlemediği için her satır bir dönem sayılıyor.</translation>
    </message>
    <message>
      <source>period</source>
      <extracomment>gmdh_desktop/forecasting/wide_tables.py</extracomment>
      <translation>dönem</translation>
    </message>
    <message>
      <source>value</source>
      <extracomment>gmdh_desktop/forecasting/wide_tables.py</extracomment>
      <translation>değer</translation>
    </message>
    <message>
      <source>A condition in square brackets counts as 1 if true and 0 if not.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Köşeli parantez içindeki koşul doğruysa 1, değilse 0 sayılır.</translation>
    </message>
    <message>
      <source>Each term is held within the range that it had in the history.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Her terim, geçmişte aldığı değerlerin aralığında tutulur.</translation>
    </message>
    <message>
      <source>Extra weekdays are a month’s Mondays to Fridays less 5/7 of its days.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Ek hafta içi günleri, aydaki hafta içi günlerin sayısından ayın gün sayısının 5/7’si çıkarılarak bulunur.</translation>
    </message>
    <message>
      <source>The forecast is the formula’s value times {factor}, because logarithms alone run below the mean.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Öngörü, formül değerinin {factor} katıdır; çünkü logaritmalar tek başına ortalamanın altında kalır.</translation>
    </message>
    <message>
      <source>[t-1] marks a value one period earlier, [t-2] two, and so on.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>[t-1] bir dönem, [t-2] iki dönem önceki değeri gösterir ve böyle sürer.</translation>
    </message>
    <message>
      <source>h counts the periods ahead, and is 1 for {period}.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>h, kaç dönem ileriye gidildiğini gösterir; {period} için değeri 1’dir.</translation>
    </message>
    <message>
      <source>t counts the periods, and is 1 for {period}.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>t, dönemin sıra numarasıdır; {period} için değeri 1’dir.</translation>
    </message>
    <message>
      <source>A forecast's formula can be copied only as text.</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Öngörü formülü yalnızca metin olarak kopyalanabilir.</translation>
    </message>
    <message>
      <source>A vote has no single formula. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Oylamanın tek bir formülü yoktur. Bunun yerine çalışma kitabını dışa aktarın.</translation>
    </message>
    <message>
      <source>LaTeX</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>LaTeX</translation>
    </message>
    <message>
      <source>Python</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Python</translation>
    </message>
    <message>
      <source>Spreadsheet formula</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Hesap tablosu formülü</translation>
    </message>
    <message>
      <source>Text</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Metin</translation>
    </message>
    <message>
      <source>A spreadsheet formula cannot read “{column}” as the app did. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Bir hesap tablosu formülü “{column}” sütununu uygulama gibi okuyamaz. Bunun yerine çalışma kitabını dışa aktarın.</translation>
    </message>
    <message>
      <source>Paste the formula into cell {cell} of your sheet, then fill down.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Formülü sayfanızın {cell} hücresine yapıştırın ve aşağı doldurun.</translation>
    </message>
    <message>
      <source>This formula is too long for a cell. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Bu formül bir hücreye sığmayacak kadar uzun. Bunun yerine çalışma kitabını dışa aktarın.</translation>
    </message>
    <message>
      <source>chance of {label}</source>
      <extracomment>gmdh_desktop/formulas/spreadsheet.py</extracomment>
      <translation>{label} olasılığı</translation>
    </message>
    <message>
      <source>part {number}</source>
      <extracomment>gmdh_desktop/formulas/spreadsheet.py</extracomment>
      <translation>parça {number}</translation>
    </message>
    <message>
      <source>A result below 0 counts as 0.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Sıfırın altındaki sonuç 0 sayılır.</translation>
    </message>
    <message>
      <source>Base level, which the other values are compared with: {levels}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Diğer değerlerin karşılaştırıldığı referans düzeyi: {levels}.</translation>
    </message>
    <message>
      <source>Here {name} = {expression}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Burada {name} = {expression}.</translation>
    </message>
    <message>
      <source>The chance of {label} is 1/(1 + exp(-score)). The answer is {label} if that is over {cutoff}, and otherwise {other}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>{label} olasılığı 1/(1 + exp(-puan)) ile bulunur. Bu olasılık {cutoff} değerini aşarsa yanıt {label}, aşmazsa {other} olur.</translation>
    </message>
    <message>
      <source>The highest score wins. Each class's chance is in proportion to exp(score).</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>En yüksek puan kazanır. Her sınıfın olasılığı exp(puan) ile orantılıdır.</translation>
    </message>
    <message>
      <source>Units: {names}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Birimler: {names}.</translation>
    </message>
    <message>
      <source>In “{text}”: {problem}</source>
      <extracomment>gmdh_desktop/optimization/binding.py</extracomment>
      <translation>“{text}” içinde: {problem}</translation>
    </message>
    <message>
      <source>“{text}” is not a comparison, such as strength &gt;= 40.</source>
      <extracomment>gmdh_desktop/optimization/binding.py</extracomment>
      <translation>“{text}”, dayanım &gt;= 40 gibi bir karşılaştırma değil.</translation>
    </message>
    <message>
      <source>Choose one goal: maximise, minimise or hit a value.</source>
      <extracomment>gmdh_desktop/optimization/goal.py</extracomment>
      <translation>Tek bir amaç seçin: en büyükleme, en küçükleme ya da bir değere ulaşma.</translation>
    </message>
    <message>
      <source>The value to hit must be a number.</source>
      <extracomment>gmdh_desktop/optimization/goal.py</extracomment>
      <translation>Ulaşılacak değer bir sayı olmalıdır.</translation>
    </message>
    <message>
      <source>Fit a model of a number or a class first. A forecast has no settings.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Önce bir sayı ya da sınıf modeli kurun. Seri öngörüsünün ayarı yoktur.</translation>
    </message>
    <message>
      <source>For “{target}”, {flag}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>“{target}” için {flag}.</translation>
    </message>
    <message>
      <source>No setting meets: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Hiçbir ayar şunları sağlamıyor: {constraints}.</translation>
    </message>
    <message>
      <source>No setting reaches {value}. This one is the closest.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Hiçbir ayar {value} değerine ulaşmıyor. En yakını bu.</translation>
    </message>
    <message>
      <source>No setting within the data meets: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Veri bölgesindeki hiçbir ayar şunları sağlamıyor: {constraints}.</translation>
    </message>
    <message>
      <source>The model of “{target}” does not predict unseen rows, so this setting is not reliable.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>“{target}” modeli görülmemiş satırları tahmin edemiyor; bu ayar güvenilir değil.</translation>
    </message>
    <message>
      <source>This setting is at the edge of the data. New trials beyond it may do better.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Bu ayar verinin sınırında. Ötesindeki yeni denemeler daha iyi sonuç verebilir.</translation>
    </message>
    <message>
      <source>This setting is unlike any that was tried, so its predictions may be far off.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Bu ayar denenenlerin hiçbirine benzemiyor; tahminleri çok yanlış olabilir.</translation>
    </message>
    <message>
      <source>{problem} The closest one fails: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>{problem} En yakın ayarın sağlamadığı: {constraints}.</translation>
    </message>
    <message>
      <source>“{text}” has no value at any allowed setting.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>“{text}” izin verilen hiçbir ayarda tanımlı değil.</translation>
    </message>
    <message>
      <source>No setting within the data meets: {constraints}. “{column}” was tried from {low} to {high}.</source>
      <extracomment>gmdh_desktop/optimization/problem.py</extracomment>
      <translation>Veri bölgesindeki hiçbir ayar şunları sağlamıyor: {constraints}. “{column}”, {low} ile {high} arasında denendi.</translation>
    </message>
    <message>
      <source>“{text}” depends on no input, so no setting is best.</source>
      <extracomment>gmdh_desktop/optimization/problem.py</extracomment>
      <translation>“{text}” hiçbir girdiye bağlı değil; bu yüzden en iyi ayar yok.</translation>
    </message>
    <message>
      <source>The models of {names} use each other as inputs. Fit them again without the other responses.</source>
      <extracomment>gmdh_desktop/optimization/responses.py</extracomment>
      <translation>{names} modelleri birbirini girdi olarak kullanıyor. Bunları diğer yanıtlar olmadan yeniden kurun.</translation>
    </message>
    <message>
      <source>“{target}” has no interval, as its error on unseen rows is not measured yet.</source>
      <extracomment>gmdh_desktop/optimization/responses.py</extracomment>
      <translation>Görülmemiş satırlardaki hatası henüz ölçülmediği için “{target}” için aralık yok.</translation>
    </message>
    <message>
      <source>A filter needs a comparison, such as age &gt;= 28.</source>
      <extracomment>gmdh_desktop/preprocessing/column_expressions.py</extracomment>
      <translation>Filtre için age &gt;= 28 gibi bir karşılaştırma gerekir.</translation>
    </message>
    <message>
      <source>Compare “{column}” with a date in quotes, such as "2024-01-31".</source>
      <extracomment>gmdh_desktop/preprocessing/column_expressions.py</extracomment>
      <translation>“{column}” sütununu tırnak içinde bir tarihle karşılaştırın, örneğin "2024-01-31".</translation>
    </message>
    <message>
      <source>“{text}” does not fit “{column}”, which is a {kind} column.</source>
      <extracomment>gmdh_desktop/preprocessing/corrections.py</extracomment>
      <translation>“{text}”, türü {kind} olan “{column}” sütununa uymuyor.</translation>
    </message>
    <message>
      <source>No row meets this condition.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Hiçbir satır bu koşulu sağlamıyor.</translation>
    </message>
    <message>
      <source>Rows kept: {kept} of {rows}, where {condition}</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Tutulan satırlar: {kept} / {rows}; koşul: {condition}</translation>
    </message>
    <message>
      <source>The new column needs a name.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Yeni sütuna bir ad gerekir.</translation>
    </message>
    <message>
      <source>There is already a column “{column}”. Choose another name.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>“{column}” adlı bir sütun zaten var. Başka bir ad seçin.</translation>
    </message>
    <message>
      <source>This has no value in any row.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Bu ifadenin hiçbir satırda değeri yok.</translation>
    </message>
    <message>
      <source>{expression}: {problem}</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>{expression}: {problem}</translation>
    </message>
    <message>
      <source>That makes over {limit} terms. Choose fewer inputs or kinds of term.</source>
      <extracomment>gmdh_desktop/preprocessing/expansion.py</extracomment>
      <translation>Terim sayısı {limit} sınırını aşıyor. Daha az girdi veya terim türü seçin.</translation>
    </message>
    <message>
      <source>The model needs “{column}” in {needed}, but here it is in {found}. Convert the column.</source>
      <extracomment>gmdh_desktop/preprocessing/features.py</extracomment>
      <translation>Model “{column}” sütununu {needed} biriminde istiyor, ancak burada birim {found}. Sütunu dönüştürün.</translation>
    </message>
    <message>
      <source>The model needs “{column}” to be a {needed} column, but here it is a {found} column.</source>
      <extracomment>gmdh_desktop/preprocessing/features.py</extracomment>
      <translation>Model “{column}” sütununun {needed} türünde olmasını gerektiriyor, ancak burada {found} türünde.</translation>
    </message>
    <message>
      <source>{names} alone gives “{target}” almost exactly. If it is worked out from the target, or is not known in advance, leave it out.</source>
      <extracomment>gmdh_desktop/preprocessing/leakage.py</extracomment>
      <translation>{names} tek başına “{target}” değerini neredeyse tam olarak veriyor. Hedeften hesaplanıyorsa veya önceden bilinmiyorsa dışarıda bırakın.</translation>
    </message>
    <message>
      <source>{value:.10g} in “{column}”, row {row:d}, is far out of line. Check it, or leave the row out.</source>
      <extracomment>gmdh_desktop/preprocessing/outlying_cells.py</extracomment>
      <translation>“{column}” sütununda, {row:d}. satırdaki {value:.10g} diğerlerinden çok farklı. Kontrol edin veya satırı dışarıda bırakın.</translation>
    </message>
    <message>
      <source>The model needs columns that this table lacks: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/preprocessor.py</extracomment>
      <translation>Modelin gerektirdiği şu sütunlar bu tabloda yok: {names}.</translation>
    </message>
    <message>
      <source>An empty cell means “no” in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Şu sütunlarda boş hücre “hayır” demektir: {names}.</translation>
    </message>
    <message>
      <source>Dates are used only if chosen as inputs: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Tarihler yalnızca girdi olarak seçilirse kullanılır: {names}.</translation>
    </message>
    <message>
      <source>Empty cells in {names} leave too few rows. Fill them or drop those inputs.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Şu sütunlardaki boş hücreler yüzünden çok az satır kalıyor: {names}. Hücreleri doldurun veya bu girdileri çıkarın.</translation>
    </message>
    <message>
      <source>Left out as identifiers or free text: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Kimlik veya serbest metin olduğu için dışarıda bırakıldı: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they are calculated from the target: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Hedeften hesaplandıkları için dışarıda bırakıldı: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they are mostly empty: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Çoğu boş olduğu için dışarıda bırakıldı: {names}.</translation>
    </message>
    <message>
      <source>No input can be used: {names} hold free text or are mostly empty. Choose others or correct their kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Kullanılabilecek girdi yok: {names} ya serbest metin içeriyor ya da çoğunlukla boş. Başka girdiler seçin veya türlerini düzeltin.</translation>
    </message>
    <message>
      <source>The formula cannot use the target “{column}” itself.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Formül, hedefin kendisini (“{column}”) kullanamaz.</translation>
    </message>
    <message>
      <source>Your own formula predicts a number. Choose that task.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Kendi formülünüz bir sayı tahmin eder. O görevi seçin.</translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells are filled with their column's median, in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} boş hücre, sütununun medyanıyla dolduruldu: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells count as a value of their own, in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} boş hücre ayrı bir değer sayıldı: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are dropped because “{column}” cannot be calculated there.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>“{column}” hesaplanamadığı için {count} satır çıkarıldı.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are dropped because “{column}” is empty there.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>“{column}” boş olduğu için {count} satır çıkarıldı.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows of {rows} are dropped for empty cells in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{rows} satırdan {count} tanesi şu sütunlardaki boş hücreler nedeniyle çıkarıldı: {names}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” holds dates, identifiers or free text, which cannot be predicted. Choose another target or correct its kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>“{column}” tarih, kimlik veya serbest metin içeriyor; bunlar tahmin edilemez. Başka bir hedef seçin veya sütunun türünü düzeltin.</translation>
    </message>
    <message>
      <source>“{column}” holds words. Predict it as a class or correct its kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>“{column}” sözcükler içeriyor. Sınıf olarak tahmin edin veya türünü düzeltin.</translation>
    </message>
    <message>
      <source>“{column}” is zero or negative in places. Untick “Logarithm of the target”.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>“{column}” yer yer sıfır veya negatif. “Hedefin logaritması” seçeneğini kapatın.</translation>
    </message>
    <message>
      <source>A value beyond its range counts as the nearest end: {ranges}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>Aralığının dışındaki bir değer yerine en yakın uç değer alınır: {ranges}.</translation>
    </message>
    <message>
      <source>An empty {column} counts as {value}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>{column} boşsa {value} sayılır.</translation>
    </message>
    <message>
      <source>The difference of two dates is in days.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>İki tarihin farkı gün cinsindendir.</translation>
    </message>
    <message>
      <source>{column} from {low} to {high}</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>{column} için {low} ile {high} arası</translation>
    </message>
    <message>
      <source>{marked} is {column} held between {low} and {high}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>{marked}, {low} ile {high} arasında tutulan {column} değeridir.</translation>
    </message>
    <message>
      <source>“{name}” is damaged or is not a GMDH Desktop project. Try another copy.</source>
      <extracomment>gmdh_desktop/projects/archive.py</extracomment>
      <translation>“{name}” bozuk veya bir GMDH Desktop projesi değil. Başka bir kopyasını deneyin.</translation>
    </message>
    <message>
      <source>“{name}” was saved by a newer GMDH Desktop ({version}). Update the app to open it.</source>
      <extracomment>gmdh_desktop/projects/archive.py</extracomment>
      <translation>“{name}” daha yeni bir GMDH Desktop sürümüyle ({version}) kaydedilmiş. Açmak için uygulamayı güncelleyin.</translation>
    </message>
    <message>
      <source>Opening the project</source>
      <extracomment>gmdh_desktop/projects/decoding.py</extracomment>
      <translation>Proje açılıyor</translation>
    </message>
    <message>
      <source>Best so far: {formula}</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Şimdiye dek en iyisi: {formula}</translation>
    </message>
    <message>
      <source>Chosen model</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Seçilen model</translation>
    </message>
    <message>
      <source>Complexity</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Karmaşıklık</translation>
    </message>
    <message>
      <source>Error</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Hata</translation>
    </message>
    <message>
      <source>Error against complexity</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Hata ve karmaşıklık</translation>
    </message>
    <message>
      <source>The best formula of each length</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Her uzunluktaki en iyi formül</translation>
    </message>
    <message>
      <source>The count of inputs, numbers, operators and functions in the formula.</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Formüldeki girdi, sayı, işleç ve fonksiyonların sayısı.</translation>
    </message>
    <message>
      <source>The search's own estimate of the typical error (RMSE). It ranks the formulas.</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Aramanın kendi tipik hata (RMSE) kestirimi. Formüller buna göre sıralanır.</translation>
    </message>
    <message>
      <source>Data and settings</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Veriler ve ayarlar</translation>
    </message>
    <message>
      <source>Result</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Sonuç</translation>
    </message>
    <message>
      <source>Search</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Arama</translation>
    </message>
    <message>
      <source>(the constant alone)</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>(yalnızca sabit)</translation>
    </message>
    <message>
      <source>1 is the best model of its selection row.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>1, kendi seçim katmanının en iyi modelidir.</translation>
    </message>
    <message>
      <source>Added</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Eklenen</translation>
    </message>
    <message>
      <source>Compared with the best model of this selection row, or of the row before.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Bu seçim katmanının ya da öncekinin en iyi modeline göre.</translation>
    </message>
    <message>
      <source>Criterion</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Ölçüt</translation>
    </message>
    <message>
      <source>Dropped</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Çıkarılan</translation>
    </message>
    <message>
      <source>In the best model</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>En iyi modelde</translation>
    </message>
    <message>
      <source>Map of terms</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Terim haritası</translation>
    </message>
    <message>
      <source>Only the commonest terms and the sizes near the chosen one are shown.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Yalnızca en sık geçen terimler ve seçilene yakın boyutlar gösteriliyor.</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Sıra</translation>
    </message>
    <message>
      <source>The best model so far uses: {terms}.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Şimdiye dek en iyi modelin kullandıkları: {terms}.</translation>
    </message>
    <message>
      <source>{criterion}. It chose the model, and is not its accuracy.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>{criterion}. Model bu ölçütle seçildi; bu değer modelin doğruluğu değildir.</translation>
    </message>
    <message>
      <source>Actual class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Gerçek sınıf</translation>
    </message>
    <message>
      <source>Area {area:.3f}</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Alan {area:.3f}</translation>
    </message>
    <message>
      <source>Class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Sınıf</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Karışıklık matrisi</translation>
    </message>
    <message>
      <source>Cut-off</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Eşik</translation>
    </message>
    <message>
      <source>Each class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Sınıflara göre</translation>
    </message>
    <message>
      <source>Each column is a predicted class.</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Her sütun, tahmin edilen bir sınıftır.</translation>
    </message>
    <message>
      <source>False alarms, %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Yanlış alarm, %</translation>
    </message>
    <message>
      <source>Found (recall), %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Duyarlılık (bulunan), %</translation>
    </message>
    <message>
      <source>Found, %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Bulunan, %</translation>
    </message>
    <message>
      <source>Guessing</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Rastgele tahmin</translation>
    </message>
    <message>
      <source>Misses: {misses} of {cases} “{label}”. False alarms: {alarms} of {others} “{other}”.</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Kaçırılan: {cases} “{label}” içinde {misses}. Yanlış alarm: {others} “{other}” içinde {alarms}.</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>ROC eğrisi</translation>
    </message>
    <message>
      <source>Right when called (precision), %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Kesinlik (isabet), %</translation>
    </message>
    <message>
      <source>Rows</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Satırlar</translation>
    </message>
    <message>
      <source>Undecided</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Kararsız</translation>
    </message>
    <message>
      <source>(constant)</source>
      <extracomment>gmdh_desktop/reports/coded_units.py</extracomment>
      <translation>(sabit)</translation>
    </message>
    <message>
      <source>Each term changes the target by a percentage.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Her terim hedefi belirli bir yüzde oranında değiştirir.</translation>
    </message>
    <message>
      <source>How much it would vary from sample to sample.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Örneklemden örnekleme ne kadar değişeceği.</translation>
    </message>
    <message>
      <source>Node</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Düğüm</translation>
    </message>
    <message>
      <source>On the fitted rows and the logarithmic scale: R² {r2}, adjusted R² {adjusted}.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Eğitim satırlarında, logaritmik ölçekte: R² {r2}; düzeltilmiş R² {adjusted}.</translation>
    </message>
    <message>
      <source>On the fitted rows: R² {r2}, adjusted R² {adjusted}.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Eğitim satırlarında: R² {r2}; düzeltilmiş R² {adjusted}.</translation>
    </message>
    <message>
      <source>The 95% confidence interval of the coefficient.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Katsayının %95 güven aralığı.</translation>
    </message>
    <message>
      <source>The chance of so large a t if the term had no effect.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Terimin etkisi olmasaydı bu kadar büyük bir t elde etme olasılığı.</translation>
    </message>
    <message>
      <source>The coefficient divided by its standard error.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Katsayının kendi standart hatasına oranı.</translation>
    </message>
    <message>
      <source>The standardised coefficient: compare terms by its size.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Standartlaştırılmış katsayı: terimleri bunun büyüklüğüne göre karşılaştırın.</translation>
    </message>
    <message>
      <source>Variance inflation. Above 10, the term nearly repeats the others.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Varyans şişme faktörü (çoklu bağlantı). 10’u aşıyorsa terim, diğerlerinin neredeyse tekrarıdır.</translation>
    </message>
    <message>
      <source>Average error (MAE)</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Ortalama hata (MAE)</translation>
    </message>
    <message>
      <source>Lower and further left is better. Runs whose whiskers overlap are about as good.</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Daha aşağıda ve solda olan daha iyidir. Hata çubukları örtüşen çalıştırmalar hemen hemen eşdeğerdir.</translation>
    </message>
    <message>
      <source>Not comparable: another target ({target})</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Karşılaştırılamaz: hedefi farklı ({target})</translation>
    </message>
    <message>
      <source>Not comparable: checked on other rows</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Karşılaştırılamaz: başka satırlarda sınandı</translation>
    </message>
    <message>
      <source>One standard error</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Bir standart hata</translation>
    </message>
    <message>
      <source>Remarks</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Notlar</translation>
    </message>
    <message>
      <source>Runs</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Çalıştırmalar</translation>
    </message>
    <message>
      <source>Seconds</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Saniye</translation>
    </message>
    <message>
      <source>Stopped</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Durduruldu</translation>
    </message>
    <message>
      <source>This run</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Bu çalıştırma</translation>
    </message>
    <message>
      <source>Typical error</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Tipik hata</translation>
    </message>
    <message>
      <source>A point has the colour of its measured value.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Noktanın rengi ölçülen değerini gösterir.</translation>
    </message>
    <message>
      <source>Contour plot</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Kontur grafiği</translation>
    </message>
    <message>
      <source>Data and fitted contours</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Veriler ve model konturları</translation>
    </message>
    <message>
      <source>Each line joins equal predictions of {target}.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Her çizgi eşit {target} tahminlerini birleştirir.</translation>
    </message>
    <message>
      <source>The 95% interval is about ±{width}.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>%95 aralığı yaklaşık ±{width}.</translation>
    </message>
    <message>
      <source>The answer changes at the solid lines.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Yanıt düz çizgilerde değişir.</translation>
    </message>
    <message>
      <source>The labels give the chance of “{label}”.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Etiketler “{label}” olasılığını verir.</translation>
    </message>
    <message>
      <source>At {input} = {value}: {rule}</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>{input} = {value} iken: {rule}</translation>
    </message>
    <message>
      <source>{first} or {second}</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>{first} veya {second}</translation>
    </message>
    <message>
      <source>“{label}” if {condition}, otherwise “{other}”.</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>{condition} ise “{label}”, değilse “{other}”.</translation>
    </message>
    <message>
      <source>“{label}” in every case.</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>Her durumda “{label}”.</translation>
    </message>
    <message>
      <source>A curve or a funnel means that the model misses something.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Eğri veya huni biçimi, modelin bir şeyi gözden kaçırdığını gösterir.</translation>
    </message>
    <message>
      <source>A perfect prediction</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Kusursuz tahmin</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Doğruluk</translation>
    </message>
    <message>
      <source>Actual minus predicted</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Gerçek eksi tahmin</translation>
    </message>
    <message>
      <source>Actual {target}</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Gerçek {target}</translation>
    </message>
    <message>
      <source>Always the mean (RMSE)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Hep ortalama (RMSE)</translation>
    </message>
    <message>
      <source>Errors (residuals)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Artıklar (hatalar)</translation>
    </message>
    <message>
      <source>Expected of normal errors</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Normal dağılım kantilleri</translation>
    </message>
    <message>
      <source>Fitted rows</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Eğitim satırları</translation>
    </message>
    <message>
      <source>Fitted rows far to the right have unusual inputs. Check those that are far from zero too.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Çok sağdaki eğitim satırlarının girdileri sıra dışıdır. Bunlardan sıfıra da uzak olanları kontrol edin.</translation>
    </message>
    <message>
      <source>Measure</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Ölçü</translation>
    </message>
    <message>
      <source>Predicted</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Tahmin</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Tahmin ve gerçek değer</translation>
    </message>
    <message>
      <source>Shape of the errors (normal quantiles)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Artıkların normalliği (Q–Q grafiği)</translation>
    </message>
    <message>
      <source>Share explained (R²)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Açıklanan oran (R²)</translation>
    </message>
    <message>
      <source>Standardised residual</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Standartlaştırılmış artık</translation>
    </message>
    <message>
      <source>Sways the fit (Cook's distance over {limit})</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Uyumu etkiliyor (Cook uzaklığı &gt; {limit})</translation>
    </message>
    <message>
      <source>The fitted rows lie along the line if their errors are normally distributed.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Hatalar normal dağılıyorsa eğitim satırları çizgi boyunca dizilir.</translation>
    </message>
    <message>
      <source>These are the rows that the model learned from, so it looks better than it is.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Bunlar modelin öğrendiği satırlar olduğundan model gerçekte olduğundan iyi görünür.</translation>
    </message>
    <message>
      <source>Typical error (RMSE)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Tipik hata (RMSE)</translation>
    </message>
    <message>
      <source>Unseen rows</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Görülmemiş satırlar</translation>
    </message>
    <message>
      <source>Unusual rows (leverage)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Sıra dışı satırlar (kaldıraç)</translation>
    </message>
    <message>
      <source>Calculated column</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Hesaplanan sütun</translation>
    </message>
    <message>
      <source>Changes</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Değişiklikler</translation>
    </message>
    <message>
      <source>Corrected cell</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Düzeltilen hücre</translation>
    </message>
    <message>
      <source>Row filter</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Satır filtresi</translation>
    </message>
    <message>
      <source>empty</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>boş</translation>
    </message>
    <message>
      <source>{column}, row {row:d}: {old} → {new}</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>{column}, satır {row:d}: {old} → {new}</translation>
    </message>
    <message>
      <source>{condition} ({kept} of {rows})</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>{condition} ({kept} / {rows})</translation>
    </message>
    <message numerus="yes">
      <source>{count} corrected cells</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>
        <numerusform>{count} düzeltilmiş hücre</numerusform>
      </translation>
    </message>
    <message>
      <source>Effect of one standard deviation of the term</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Terimdeki bir standart sapmanın etkisi</translation>
    </message>
    <message>
      <source>How often each term was chosen</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Terimlerin seçilme sıklığı</translation>
    </message>
    <message>
      <source>If they were independent (jury formula)</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Condorcet jüri teoremi (bağımsız oylar)</translation>
    </message>
    <message>
      <source>Measured out of bag</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Torba dışında ölçülen</translation>
    </message>
    <message>
      <source>Members, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Üyeler, %</translation>
    </message>
    <message>
      <source>One member is right in {share} of cases. Members make the same mistakes, so a vote gains less.</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Tek bir üyenin doğruluğu {share}. Üyeler aynı hataları yaptığı için oylamanın kazancı daha azdır.</translation>
    </message>
    <message>
      <source>Right, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Doğru, %</translation>
    </message>
    <message>
      <source>Spread of the coefficients: {name}</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Katsayıların yayılımı: {name}</translation>
    </message>
    <message>
      <source>Stable from here</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Kararlılık sınırı</translation>
    </message>
    <message>
      <source>The terms most often chosen are shown.</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>En sık seçilen terimler gösteriliyor.</translation>
    </message>
    <message>
      <source>Voters</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Oy verenler</translation>
    </message>
    <message>
      <source>What the vote gains</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Oylamanın kazancı</translation>
    </message>
    <message>
      <source>With a minus</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Eksi işaretli</translation>
    </message>
    <message>
      <source>With a plus</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Artı işaretli</translation>
    </message>
    <message>
      <source>{share} of the members</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Üyelerin {share} kadarı</translation>
    </message>
    <message>
      <source>A tie counts as wrong.</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Eşitlik yanlış sayılır.</translation>
    </message>
    <message>
      <source>Jury formula</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Jüri teoremi</translation>
    </message>
    <message>
      <source>Odd M</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Tek M</translation>
    </message>
    <message>
      <source>P = Σ C(M, i) · p^i · (1 − p)^(M − i), summed over i &gt; M/2</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>P = Σ C(M, i) · p^i · (1 − p)^(M − i), i &gt; M/2 için toplam</translation>
    </message>
    <message>
      <source>With p = {p} and M = {count}, the majority of independent voters is right in {share} of cases.</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>p = {p} ve M = {count} iken bağımsız oy verenlerin çoğunluğunun doğruluğu: {share}.</translation>
    </message>
    <message>
      <source>Actual: {value}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Gerçek: {value}.</translation>
    </message>
    <message>
      <source>Bootstrap sample of member {number}</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>{number}. üyenin bootstrap örneklemi</translation>
    </message>
    <message>
      <source>Draws: {draws}. Different rows drawn: {distinct} of {rows} ({share}). Out of bag: {unseen}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Çekiliş: {draws}. Çekilen farklı satır: {distinct} / {rows} ({share}). Torba dışı: {unseen}.</translation>
    </message>
    <message>
      <source>In the sample</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Örneklemde</translation>
    </message>
    <message>
      <source>Its chance, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Olasılığı, %</translation>
    </message>
    <message>
      <source>Member</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Üye</translation>
    </message>
    <message>
      <source>Out of bag</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Torba dışı</translation>
    </message>
    <message>
      <source>Role</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Rol</translation>
    </message>
    <message>
      <source>Row</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Satır</translation>
    </message>
    <message>
      <source>Subspace: all inputs.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Alt uzay: tüm girdiler.</translation>
    </message>
    <message>
      <source>Subspace: {terms}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Alt uzay: {terms}.</translation>
    </message>
    <message>
      <source>The ensemble has no answer, as this row lacks a value that it needs.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Bu satırda gereken bir değer eksik olduğundan topluluğun yanıtı yok.</translation>
    </message>
    <message>
      <source>The ensemble's answer: {value}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Topluluğun yanıtı: {value}.</translation>
    </message>
    <message>
      <source>The members are averaged on the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Üyelerin ortalaması logaritmik ölçekte alınır.</translation>
    </message>
    <message>
      <source>The members on row {number:d}</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Üyelerin {number:d}. satır için yanıtları</translation>
    </message>
    <message>
      <source>This result was saved without its members' samples. Run it again to see them.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Bu sonuç, üyelerinin örneklemleri olmadan kaydedilmiş. Görmek için yeniden çalıştırın.</translation>
    </message>
    <message>
      <source>This row was not used in the fit.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Bu satır eğitimde kullanılmadı.</translation>
    </message>
    <message>
      <source>Times drawn</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Çekilme sayısı</translation>
    </message>
    <message>
      <source>Vote</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Oy</translation>
    </message>
    <message>
      <source>Votes: {shares}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Oylar: {shares}.</translation>
    </message>
    <message>
      <source>Weight</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Ağırlık</translation>
    </message>
    <message>
      <source>{method}, fitted on all rows.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>{method}: tüm satırlarla eğitildi.</translation>
    </message>
    <message>
      <source>A member that left a term out counts as a coefficient of 0.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Bir terimi kullanmayan üyede o terimin katsayısı 0 sayılır.</translation>
    </message>
    <message>
      <source>A tie goes to the commoner class.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Oylar eşitse daha sık görülen sınıf seçilir.</translation>
    </message>
    <message>
      <source>Bootstrap intervals</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Bootstrap aralıkları</translation>
    </message>
    <message>
      <source>Chosen, %</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Seçilme, %</translation>
    </message>
    <message>
      <source>Out of bag, the typical error is {error}.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Torba dışı tipik hata: {error}.</translation>
    </message>
    <message>
      <source>Out of bag, the vote is right in {share} of cases.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Oylamanın torba dışı doğruluğu: {share}.</translation>
    </message>
    <message>
      <source>Spread</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Yayılım</translation>
    </message>
    <message>
      <source>Stable</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Kararlı</translation>
    </message>
    <message>
      <source>Terms of the members</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Üyelerin terimleri</translation>
    </message>
    <message>
      <source>The errors are on the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Hatalar logaritmik ölçektedir.</translation>
    </message>
    <message>
      <source>The members in which the coefficient has this sign.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Katsayının bu işareti taşıdığı üyeler.</translation>
    </message>
    <message>
      <source>Tied votes: {ties}. Undecided: {undecided} of {rows} fitted rows.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Eşit çıkan oylama: {ties}. Kararsız: {rows} eğitim satırı içinde {undecided}.</translation>
    </message>
    <message>
      <source>{share} from</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>{share} alt</translation>
    </message>
    <message>
      <source>{share} to</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>{share} üst</translation>
    </message>
    <message>
      <source>95% interval</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>%95 aralığı</translation>
    </message>
    <message>
      <source>Chance of “{label}”, %</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>“{label}” olasılığı, %</translation>
    </message>
    <message>
      <source>Chance, %</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Olasılık, %</translation>
    </message>
    <message>
      <source>Data and fitted curve</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Veriler ve uydurulan eğri</translation>
    </message>
    <message>
      <source>Each point is the curve plus that row's error (a partial residual).</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Her nokta, eğri artı o satırın hatasıdır (kısmi artık).</translation>
    </message>
    <message>
      <source>Effect of an input</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Bir girdinin etkisi</translation>
    </message>
    <message>
      <source>Measured</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Ölçülen</translation>
    </message>
    <message>
      <source>All series</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Tüm seriler</translation>
    </message>
    <message>
      <source>Follows the level, trend and season by averaging many smoothing models.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Birçok düzleştirme modelinin ortalamasını alarak düzeyi, eğilimi ve mevsimselliği izler.</translation>
    </message>
    <message>
      <source>Forecast</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Öngörü</translation>
    </message>
    <message>
      <source>It was not tested on the past.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Geçmiş üzerinde sınanmadı.</translation>
    </message>
    <message>
      <source>Model</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Model</translation>
    </message>
    <message>
      <source>Tested on the past, it was off by {error} on average; “{naive}” was off by {naive_error}.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Geçmiş üzerinde sınandığında ortalama hata {error} oldu; “{naive}” kuralının hatası ise {naive_error}.</translation>
    </message>
    <message numerus="yes">
      <source>The figures here are for all {count} series together.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>
        <numerusform>Buradaki sayılar {count} serinin tümü içindir.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{column}” is forecast for {count} periods, {first} to {last}.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>
        <numerusform>“{column}” için {count} dönemlik öngörü: {first} – {last}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Last forecast and what happened</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>Son öngörü ve gerçekleşen</translation>
    </message>
    <message>
      <source>Test on the past</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>Geçmiş üzerinde sınama</translation>
    </message>
    <message numerus="yes">
      <source>The last {count} periods of history are shown.</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>
        <numerusform>Geçmişin son {count} dönemi gösteriliyor.</numerusform>
      </translation>
    </message>
    <message>
      <source>what happened</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>gerçekleşen</translation>
    </message>
    <message>
      <source>{level} band</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>{level} bandı</translation>
    </message>
    <message>
      <source>Average error, % (MAPE)</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Ortalama hata, % (MAPE)</translation>
    </message>
    <message>
      <source>Averages by year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Yıllık ortalamalar</translation>
    </message>
    <message>
      <source>By period</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Dönemlere göre</translation>
    </message>
    <message>
      <source>Each year holds the known values and, after them, the forecast.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Her yıl, bilinen değerleri ve ardından öngörüyü içerir.</translation>
    </message>
    <message>
      <source>It was off by {error} on average, and the band held {share} of the values.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Ortalama {error} saptı; bantta kalan değerlerin oranı {share}.</translation>
    </message>
    <message>
      <source>Planned drivers</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Planlanan etkenler</translation>
    </message>
    <message>
      <source>RMSE</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>The forecast is for {first} to {last}, and “before” is for as many periods before it. The error is that of one period, tested on the past.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Öngörü {first} – {last} içindir; “önce”, ondan önceki aynı sayıda dönemdir. Hata, geçmiş üzerinde sınanan tek dönemlik hatadır.</translation>
    </message>
    <message>
      <source>The test knew the true values of {names}; a wrong guess of them adds to the error.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Sınamada şunların gerçek değerleri biliniyordu: {names}; bunları yanlış kestirmek hatayı artırır.</translation>
    </message>
    <message>
      <source>The true value should lie between lower and upper in {level} of the periods.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Gerçek değerin {level} oranında alt ve üst sınır arasında kalması beklenir.</translation>
    </message>
    <message>
      <source>Totals by year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Yıllık toplamlar</translation>
    </message>
    <message numerus="yes">
      <source>Tried at {count} earlier times, blind to later values. The band held {share} of the true values.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>
        <numerusform>Öngörü, geçmişteki {count} noktada, sonraki değerler görülmeden yapıldı. Bandın kapsama oranı: {share}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Worst error</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>En büyük hata</translation>
    </message>
    <message>
      <source>before</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>önce</translation>
    </message>
    <message>
      <source>constant</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>sabit</translation>
    </message>
    <message>
      <source>error</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>hata</translation>
    </message>
    <message>
      <source>error, %</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>hata, %</translation>
    </message>
    <message>
      <source>remark</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>not</translation>
    </message>
    <message>
      <source>same as the last value</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>son değerin aynısı</translation>
    </message>
    <message>
      <source>same period last season</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>geçen mevsimin aynı dönemi</translation>
    </message>
    <message>
      <source>same period last week</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>geçen haftanın aynı dönemi</translation>
    </message>
    <message>
      <source>same period last year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>geçen yılın aynı dönemi</translation>
    </message>
    <message>
      <source>same time the day before</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>önceki günün aynı saati</translation>
    </message>
    <message>
      <source>series</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>seri</translation>
    </message>
    <message>
      <source>How much the predictions change when the values of an input are shuffled.</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Bir girdinin değerleri karıştırılınca tahminlerin ne kadar değiştiği.</translation>
    </message>
    <message>
      <source>Importance of the inputs</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Girdilerin önemi</translation>
    </message>
    <message>
      <source>Share of the importance, %</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Önem payı, %</translation>
    </message>
    <message>
      <source>The first {shown} of {inputs} inputs are shown.</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>{inputs} girdiden ilk {shown} tanesi gösteriliyor.</translation>
    </message>
    <message>
      <source>(factor)</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>(çarpan)</translation>
    </message>
    <message>
      <source>A network or an ensemble has no standard errors. For them, run a method that gives one equation.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Ağın veya topluluğun standart hataları yoktur. Bunlar için tek denklem veren bir yöntem çalıştırın.</translation>
    </message>
    <message>
      <source>The standard errors are clustered by “{column}” (groups: {groups}).</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Standart hatalar “{column}” sütununa göre kümelenmiştir (grup sayısı: {groups}).</translation>
    </message>
    <message>
      <source>The standard errors are robust (HC3).</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Standart hatalar dirençlidir (HC3).</translation>
    </message>
    <message>
      <source>There are no odds ratios: the terms separate the classes, or the model is too large.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Odds oranları yok: terimler sınıfları tam ayırıyor veya model çok büyük.</translation>
    </message>
    <message>
      <source>With so few groups they may still be too small.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Bu kadar az grupla yine de olduğundan küçük çıkabilirler.</translation>
    </message>
    <message>
      <source>power of {term}</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>{term} üssü</translation>
    </message>
    <message>
      <source>Accepted</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Kabul edildi</translation>
    </message>
    <message>
      <source>Below the limit</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Sınırın altında</translation>
    </message>
    <message>
      <source>Candidates</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Adaylar</translation>
    </message>
    <message>
      <source>Decision</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Karar</translation>
    </message>
    <message>
      <source>E did not fall</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>E düşmedi</translation>
    </message>
    <message>
      <source>E must fall, and the gain in RSS must reach the limit.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>E düşmeli ve RSS kazancı sınıra ulaşmalıdır.</translation>
    </message>
    <message>
      <source>Gain</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Kazanç</translation>
    </message>
    <message>
      <source>Gain in E</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>E kazancı</translation>
    </message>
    <message>
      <source>Gain in RSS</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>RSS kazancı</translation>
    </message>
    <message>
      <source>How far the best model's sum of squared errors on all rows fell.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>En iyi modelin tüm satırlardaki hata kareleri toplamının düşüşü.</translation>
    </message>
    <message>
      <source>How far the criterion fell since the last step that was kept.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Ölçütün, kabul edilen son adımdan bu yana düşüşü.</translation>
    </message>
    <message>
      <source>Limit</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Sınır</translation>
    </message>
    <message>
      <source>Starting point</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Başlangıç</translation>
    </message>
    <message>
      <source>The least gain that is accepted. It applies to the gain in RSS, if one is shown.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Kabul edilen en az kazanç. RSS kazancı gösteriliyorsa ona uygulanır.</translation>
    </message>
    <message>
      <source>The lowest E wins.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>En düşük E kazanır.</translation>
    </message>
    <message>
      <source>The models that were scored, or ruled out by a bound.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Puanlanan ya da bir sınırla elenen modeller.</translation>
    </message>
    <message>
      <source>The search may go past a rejected row to look for a better one.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Arama, daha iyisini bulmak için reddedilen bir katmanı geçebilir.</translation>
    </message>
    <message>
      <source>Across</source>
      <extracomment>gmdh_desktop/reports/model_plots.py</extracomment>
      <translation>Yatay</translation>
    </message>
    <message>
      <source>Up</source>
      <extracomment>gmdh_desktop/reports/model_plots.py</extracomment>
      <translation>Dikey</translation>
    </message>
    <message>
      <source>The other inputs are at their typical values.</source>
      <extracomment>gmdh_desktop/reports/model_view.py</extracomment>
      <translation>Diğer girdiler tipik değerlerindedir.</translation>
    </message>
    <message>
      <source>Answer</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Yanıt</translation>
    </message>
    <message>
      <source>Inputs</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Girdiler</translation>
    </message>
    <message>
      <source>Layer</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Katman</translation>
    </message>
    <message>
      <source>Network</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Ağ</translation>
    </message>
    <message>
      <source>Nodes</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Düğümler</translation>
    </message>
    <message>
      <source>Best settings</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>En iyi ayarlar</translation>
    </message>
    <message>
      <source>Predictions at these settings</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Bu ayarlardaki tahminler</translation>
    </message>
    <message>
      <source>Response</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Yanıt değişkeni</translation>
    </message>
    <message>
      <source>no effect</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>etkisi yok</translation>
    </message>
    <message>
      <source>{value} at worst</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>En kötü durumda {value}</translation>
    </message>
    <message>
      <source>Held fixed: {names}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Sabit tutulanlar: {names}.</translation>
    </message>
    <message>
      <source>In {formula}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Formül: {formula}.</translation>
    </message>
    <message>
      <source>Parameter</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Parametre</translation>
    </message>
    <message>
      <source>Parameters</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Parametreler</translation>
    </message>
    <message>
      <source>Sum of squared errors: {rss}. Degrees of freedom: {degrees}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Hata kareleri toplamı: {rss}. Serbestlik derecesi: {degrees}.</translation>
    </message>
    <message>
      <source>The 95% confidence interval of the parameter.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Parametrenin %95 güven aralığı.</translation>
    </message>
    <message>
      <source>The intervals assume that this form is right.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Aralıklar, bu biçimin doğru olduğunu varsayar.</translation>
    </message>
    <message>
      <source>Base level</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Referans düzeyi</translation>
    </message>
    <message>
      <source>Check on later rows, in order of</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Sonraki satırlarda sına; zaman sütunu</translation>
    </message>
    <message>
      <source>File</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Dosya</translation>
    </message>
    <message>
      <source>Forced terms</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Zorunlu terimler</translation>
    </message>
    <message>
      <source>Groups</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Gruplar</translation>
    </message>
    <message>
      <source>Made with GMDH Desktop {version} on {date}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>{date} tarihinde GMDH Desktop {version} ile hazırlandı.</translation>
    </message>
    <message>
      <source>No</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Hayır</translation>
    </message>
    <message>
      <source>Rows in the table</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Tablodaki satırlar</translation>
    </message>
    <message>
      <source>Rows left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Dışarıda bırakılan satırlar</translation>
    </message>
    <message>
      <source>Rows used</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Kullanılan satırlar</translation>
    </message>
    <message>
      <source>Rows used: {rows}, except {exceptions}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Kullanılan satırlar: {rows}; şunlar hariç: {exceptions}.</translation>
    </message>
    <message>
      <source>Rows used: {rows}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Kullanılan satırlar: {rows}.</translation>
    </message>
    <message>
      <source>Setting</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Ayar</translation>
    </message>
    <message>
      <source>Settings</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Ayarlar</translation>
    </message>
    <message>
      <source>Sheet</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Sayfa</translation>
    </message>
    <message>
      <source>Target</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Hedef</translation>
    </message>
    <message>
      <source>Task</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Görev</translation>
    </message>
    <message>
      <source>Terms left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Dışarıda bırakılan terimler</translation>
    </message>
    <message>
      <source>Yes</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Evet</translation>
    </message>
    <message>
      <source>empty or unusable cells</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>boş veya kullanılamayan hücreler</translation>
    </message>
    <message>
      <source>left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>dışarıda bırakıldı</translation>
    </message>
    <message numerus="yes">
      <source>{count} inputs</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>
        <numerusform>{count} girdi</numerusform>
      </translation>
    </message>
    <message>
      <source>{kept} of {rows} rows</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>{kept} / {rows} satır</translation>
    </message>
    <message>
      <source>Always the mean</source>
      <extracomment>gmdh_desktop/reports/regression.py</extracomment>
      <translation>Hep ortalama</translation>
    </message>
    <message>
      <source>Adjusted R²</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Düzeltilmiş R²</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Log-olabilirlik</translation>
    </message>
    <message>
      <source>Observations</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Gözlem sayısı</translation>
    </message>
    <message>
      <source>On the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Logaritmik ölçekte.</translation>
    </message>
    <message>
      <source>Predicted R²</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Tahmin R²’si</translation>
    </message>
    <message>
      <source>Pseudo-R² (McFadden)</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Sözde R² (McFadden)</translation>
    </message>
    <message>
      <source>Regression table</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Regresyon tablosu</translation>
    </message>
    <message>
      <source>Residual standard error</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Artık standart hatası</translation>
    </message>
    <message>
      <source>Standard errors are in parentheses.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Standart hatalar parantez içindedir.</translation>
    </message>
    <message>
      <source>The coefficients are log-odds against “{base}”.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Katsayılar “{base}” sınıfına karşı log-odds değerleridir.</translation>
    </message>
    <message>
      <source>Ensemble</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Topluluk</translation>
    </message>
    <message>
      <source>Formulas</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Formüller</translation>
    </message>
    <message>
      <source>Statistics</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>İstatistik</translation>
    </message>
    <message>
      <source>The members vote, so there is no single formula.</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Üyeler oy verdiği için tek bir formül yok.</translation>
    </message>
    <message>
      <source>A sample of {shown} of the {rows} rows is shown.</source>
      <extracomment>gmdh_desktop/reports/sampling.py</extracomment>
      <translation>{rows} satırdan {shown} satırlık bir örneklem gösteriliyor.</translation>
    </message>
    <message>
      <source>(none)</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>(yok)</translation>
    </message>
    <message>
      <source>(others)</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>(diğerleri)</translation>
    </message>
    <message>
      <source>Any two columns</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Herhangi iki sütun</translation>
    </message>
    <message>
      <source>Colour</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Renk</translation>
    </message>
    <message>
      <source>Coloured by “{column}”.</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>“{column}” sütununa göre renklendirildi.</translation>
    </message>
    <message>
      <source>Errors against a column or the row order</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Bir sütuna veya satır sırasına göre hatalar</translation>
    </message>
    <message>
      <source>On the fitted rows. A trend or a curve means that the model misses something.</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Eğitim satırlarında. Bir eğilim veya eğri, modelin bir şeyi kaçırdığını gösterir.</translation>
    </message>
    <message>
      <source>Row of the file</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Dosya satırı</translation>
    </message>
    <message>
      <source>Row order</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Satır sırası</translation>
    </message>
    <message>
      <source>Answers of a class that the model does not know: {rows}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Modelin bilmediği bir sınıftaki yanıtlar: {rows}.</translation>
    </message>
    <message>
      <source>Inside the 95% interval: {share}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>%95 aralığının içinde: {share}.</translation>
    </message>
    <message>
      <source>Rows with a true answer: {rows}. Predicted correctly: {share}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Gerçek yanıtı olan satırlar: {rows}. Doğru tahmin edilen: {share}.</translation>
    </message>
    <message>
      <source>Rows with a true answer: {rows}. Typical error on them (RMSE): {error}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Gerçek yanıtı olan satırlar: {rows}. Bunlardaki tipik hata (RMSE): {error}.</translation>
    </message>
    <message>
      <source>Best by this score</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Bu puana göre en iyi</translation>
    </message>
    <message>
      <source>Course of the search</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Aramanın seyri</translation>
    </message>
    <message>
      <source>Criterion as RMSE of “{target}”</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>“{target}” biriminde ölçüt (RMSE)</translation>
    </message>
    <message>
      <source>E (lower is better)</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>E (düşük olan iyi)</translation>
    </message>
    <message>
      <source>Exact: in the steps shown, no candidate that could win was skipped.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Kesin: gösterilen adımlarda kazanabilecek hiçbir aday atlanmadı.</translation>
    </message>
    <message>
      <source>Higher is better</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Yüksek olan iyi</translation>
    </message>
    <message>
      <source>Lower is better</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Düşük olan iyi</translation>
    </message>
    <message>
      <source>Not exact: a better model may exist.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Kesin değil: daha iyi bir model olabilir.</translation>
    </message>
    <message>
      <source>Score</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Puan</translation>
    </message>
    <message>
      <source>Search in the target's units</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Hedefin biriminde ölçüt</translation>
    </message>
    <message>
      <source>You chose this model in place of the search's own.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Aramanın seçtiği model yerine bu modeli siz seçtiniz.</translation>
    </message>
    <message>
      <source>Adj. R²</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Düz. R²</translation>
    </message>
    <message>
      <source>CV error</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Çapraz doğr. hatası</translation>
    </message>
    <message>
      <source>Sum of squared errors (RSS)</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Hata kareleri toplamı (RSS)</translation>
    </message>
    <message>
      <source>★ Best by each score: {sizes}. RSS and R² never get worse as terms are added.</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>★ Her puana göre en iyisi: {sizes}. Terim eklendikçe RSS ve R² hiç kötüleşmez.</translation>
    </message>
    <message>
      <source>A term without a value separates the classes or repeats other terms.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Değeri olmayan terim sınıfları tam ayırır veya başka terimleri yineler.</translation>
    </message>
    <message>
      <source>Analysis of variance (ANOVA)</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Varyans analizi (ANOVA)</translation>
    </message>
    <message>
      <source>Breusch-Pagan</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Breusch-Pagan</translation>
    </message>
    <message>
      <source>Coefficients in coded units</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Kodlanmış birimlerde katsayılar</translation>
    </message>
    <message>
      <source>Durbin-Watson</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Durbin-Watson</translation>
    </message>
    <message>
      <source>Each term is tested as if it entered last (type III).</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Her terim, modele en son girmiş gibi sınanır (tip III).</translation>
    </message>
    <message>
      <source>Jarque-Bera</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Jarque-Bera</translation>
    </message>
    <message>
      <source>Lack of fit</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Uyum eksikliği</translation>
    </message>
    <message>
      <source>Mean square</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Kareler ortalaması</translation>
    </message>
    <message>
      <source>Odds ratio</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Odds oranı</translation>
    </message>
    <message>
      <source>Odds ratios</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Odds oranları</translation>
    </message>
    <message>
      <source>Pure error</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Saf hata</translation>
    </message>
    <message>
      <source>Regression</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Regresyon</translation>
    </message>
    <message>
      <source>Residual</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Artık</translation>
    </message>
    <message>
      <source>Shapiro-Wilk</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Shapiro-Wilk</translation>
    </message>
    <message>
      <source>Source of variation</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Varyasyon kaynağı</translation>
    </message>
    <message>
      <source>Statistic</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>İstatistik</translation>
    </message>
    <message>
      <source>Sum of squares</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Kareler toplamı</translation>
    </message>
    <message>
      <source>Test</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Test</translation>
    </message>
    <message>
      <source>Tests of the errors</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Artık testleri</translation>
    </message>
    <message>
      <source>The errors are consistent with a normal distribution.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Hatalar normal dağılımla uyumludur.</translation>
    </message>
    <message>
      <source>The errors are not normal. Look for outliers; with few rows the p-values are only rough.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Hatalar normal dağılmıyor. Aykırı değer arayın; satır azsa p değerleri yalnızca yaklaşıktır.</translation>
    </message>
    <message>
      <source>The errors of neighbouring rows are related, so classical standard errors mislead if the rows are in time or run order.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Komşu satırların hataları ilişkili (otokorelasyon); satırlar zaman veya deney sırasındaysa klasik standart hatalar yanıltır.</translation>
    </message>
    <message>
      <source>The factor by which the odds of {classes} against “{base}” change when the term grows by 1.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Terim 1 arttığında {classes} sınıfının “{base}” sınıfına karşı odds değerinin kaç katına çıktığı.</translation>
    </message>
    <message>
      <source>The model misses by more than repeated runs differ, so its form lacks something.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Model, tekrarlı deneylerin farkından daha çok yanılıyor; biçiminde bir şey eksik.</translation>
    </message>
    <message>
      <source>The model misses by no more than repeated runs differ: no sign of lack of fit.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Model, tekrarlı deneylerin farkından daha çok yanılmıyor: uyum eksikliği belirtisi yok.</translation>
    </message>
    <message>
      <source>The model's terms are refitted here by maximum likelihood, so the values differ a little from those of the formula, which a penalty shrinks.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Burada modelin terimleri en çok olabilirlikle yeniden kestirilir; bu yüzden değerler, cezayla küçültülen formüldekilerden biraz farklıdır.</translation>
    </message>
    <message>
      <source>The same model, with each factor scaled from -1 to +1: {ranges}.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Her faktörün -1 ile +1 arasına ölçeklendiği aynı model: {ranges}.</translation>
    </message>
    <message>
      <source>The size of the errors depends on the inputs, so report robust or clustered standard errors.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Hataların varyansı girdilere bağlı (değişen varyans); dirençli veya kümelenmiş standart hataları raporlayın.</translation>
    </message>
    <message>
      <source>There is no sign that the errors of neighbouring rows are related.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Komşu satırların hatalarının ilişkili olduğuna dair belirti yok.</translation>
    </message>
    <message>
      <source>There is no sign that the size of the errors depends on the inputs.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Hataların varyansının girdilere bağlı olduğuna dair belirti yok.</translation>
    </message>
    <message>
      <source>These F tests are the classical ones.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Bu F testleri klasik testlerdir.</translation>
    </message>
    <message>
      <source>Total</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Toplam</translation>
    </message>
    <message>
      <source>df</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>sd</translation>
    </message>
    <message>
      <source>{name} {low} to {high}</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>{name} {low} ile {high} arası</translation>
    </message>
    <message>
      <source>{term} (per {step})</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>{term} ({step} başına)</translation>
    </message>
    <message>
      <source>“{label}”</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>“{label}”</translation>
    </message>
    <message>
      <source>A weak but real effect</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Zayıf ama gerçek bir etki</translation>
    </message>
    <message>
      <source>Add rows or use fewer terms.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Satır ekleyin veya daha az terim kullanın.</translation>
    </message>
    <message>
      <source>Always the commonest class: {share}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Hep en sık sınıf seçilseydi: {share}.</translation>
    </message>
    <message>
      <source>Always the mean: {error}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Hep ortalama alınsaydı: {error}.</translation>
    </message>
    <message>
      <source>An outlier spoils the result</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Bir aykırı değer sonucu bozuyor</translation>
    </message>
    <message>
      <source>Cut-off: {cutoff}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Eşik: {cutoff}.</translation>
    </message>
    <message>
      <source>Its chances do tell the classes apart, so go by them.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Yine de olasılıklar sınıfları ayırıyor; onlara göre karar verin.</translation>
    </message>
    <message>
      <source>Its terms may be there by chance.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Formüldeki terimler rastlantı eseri olabilir.</translation>
    </message>
    <message>
      <source>Measured on later rows than those that the model learned from.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Modelin öğrendiği satırlardan sonraki satırlarda ölçüldü.</translation>
    </message>
    <message>
      <source>Measured on unseen rows ({folds}-fold cross-validation).</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Görülmemiş satırlarda ölçüldü ({folds} katlı çapraz doğrulama).</translation>
    </message>
    <message numerus="yes">
      <source>Measured on {count} rows that were held out of the whole search.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>
        <numerusform>Aramanın tümüyle dışında tutulan {count} satırda ölçüldü.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Much of the error is in {count} rows: {rows}. Correct them or leave them out.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>
        <numerusform>Hatanın önemli bir kısmı {count} satırda: {rows}. Bunları düzeltin veya dışarıda bırakın.</numerusform>
      </translation>
    </message>
    <message>
      <source>No better than a constant answer</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Sabit bir yanıttan daha iyi değil</translation>
    </message>
    <message>
      <source>No clear gain on later rows</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Sonraki satırlarda belirgin bir kazanç yok</translation>
    </message>
    <message>
      <source>No input helps</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Hiçbir girdi işe yaramıyor</translation>
    </message>
    <message>
      <source>No input helps on later rows</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Sonraki satırlarda hiçbir girdi işe yaramıyor</translation>
    </message>
    <message>
      <source>Right in {share} of cases</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Doğru tahmin oranı: {share}</translation>
    </message>
    <message>
      <source>Right in {share} of the {decided} of cases that it decides</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Karar verilen durumlarda doğruluk {share} (karar oranı {decided})</translation>
    </message>
    <message>
      <source>Rows with the same inputs were left out together.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Girdileri aynı olan satırlar birlikte ayrıldı.</translation>
    </message>
    <message>
      <source>The error is for a new “{column}”.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Hata, yeni bir “{column}” içindir.</translation>
    </message>
    <message>
      <source>The error on unseen rows is not known yet</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Görülmemiş satırlardaki hata henüz bilinmiyor</translation>
    </message>
    <message>
      <source>The inputs are related to the target, so try another method.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Girdiler hedefle ilişkili; başka bir yöntem deneyin.</translation>
    </message>
    <message>
      <source>The inputs matter, but they explain little of it.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Girdiler etkili, ancak sonucun küçük bir kısmını açıklıyor.</translation>
    </message>
    <message>
      <source>Too few rows to measure the error</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Hatayı ölçmek için satır sayısı çok az</translation>
    </message>
    <message>
      <source>Too few rows to tell whether the inputs help</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Girdilerin işe yarayıp yaramadığını anlamak için satır çok az</translation>
    </message>
    <message>
      <source>Typical error in “{target}”: {error}</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>“{target}” için tipik hata: {error}</translation>
    </message>
    <message>
      <source>Values that drift can agree this well by chance.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Zamanla kayan değerler rastlantıyla da bu kadar uyuşabilir.</translation>
    </message>
    <message>
      <source>Worse than a constant answer</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Sabit bir yanıttan daha kötü</translation>
    </message>
    <message>
      <source>“{label}”: caught {caught}, missed {missed}, false alarms {alarms}</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>“{label}”: yakalanan {caught}, kaçırılan {missed}, yanlış alarm {alarms}</translation>
    </message>
    <message>
      <source>95% of such cases lie between {low} and {high}.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Bu tür gözlemlerin %95’i {low} ile {high} arasında kalır.</translation>
    </message>
    <message>
      <source>Chances: {shares}.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Olasılıklar: {shares}.</translation>
    </message>
    <message>
      <source>No prediction</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Tahmin yok</translation>
    </message>
    <message>
      <source>The model learned from {low} to {high}. The up and down keys change it.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Model {low} ile {high} arasındaki değerlerden öğrendi. Yukarı ve aşağı ok tuşları değeri değiştirir.</translation>
    </message>
    <message>
      <source>This case</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Bu gözlem</translation>
    </message>
    <message>
      <source>What if {column} changes</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>{column} değişirse ne olur</translation>
    </message>
    <message>
      <source>In “{column}”, an empty cell was read as the value above it.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>“{column}” sütununda boş hücre, üstündeki değer olarak okundu.</translation>
    </message>
    <message>
      <source>Rows of totals take no part in fits: {rows}.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>Toplam satırları modelin dışında bırakıldı: {rows}.</translation>
    </message>
    <message>
      <source>“{column}” mixes periods with their totals or parts. These rows take no part in fits: {rows}.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>“{column}” sütununda dönemler, toplamları ya da parçalarıyla karışık. Şu satırlar modelin dışında bırakıldı: {rows}.</translation>
    </message>
    <message>
      <source>In “{column}”, other spellings of the same value were joined: {texts}.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>“{column}” sütununda aynı değerin farklı yazımları birleştirildi: {texts}.</translation>
    </message>
    <message>
      <source>Reading the columns</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Sütunlar okunuyor</translation>
    </message>
    <message>
      <source>The number “{text}” in “{column}”, row {row:d}, can be read in two ways. Choose the decimal mark.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>“{column}” sütununun {row:d}. satırındaki “{text}” sayısı iki biçimde okunabilir. Ondalık ayırıcıyı seçin.</translation>
    </message>
    <message>
      <source>The numbers in “{column}” were read as codes of a category.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>“{column}” sütunundaki sayılar kategori kodu olarak okundu.</translation>
    </message>
    <message>
      <source>The numbers in “{column}” were read as dates.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>“{column}” sütunundaki sayılar tarih olarak okundu.</translation>
    </message>
    <message>
      <source>The times in “{column}” were read as numbers: “{text}” in row {row:d} is {value}.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>“{column}” sütunundaki süreler sayı olarak okundu: {row:d}. satırdaki “{text}” = {value}.</translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, was read as {value}, to agree with the other columns.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>“{column}” sütununun {row:d}. satırındaki “{text}”, diğer sütunlarla tutarlı olması için {value} olarak okundu.</translation>
    </message>
    <message>
      <source>In “{column}”, a spreadsheet had swapped the day and month of some dates. This was undone.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>“{column}” sütununda hesap tablosu bazı tarihlerin gününü ve ayını yer değiştirmişti. Bu düzeltildi.</translation>
    </message>
    <message>
      <source>In “{column}”, two-digit years were read as {first} to {last}.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>“{column}” sütununda iki basamaklı yıllar {first}–{last} olarak okundu.</translation>
    </message>
    <message>
      <source>The date “{text}” in “{column}”, row {row:d}, can be read in several ways. Choose the date order.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>“{column}” sütununun {row:d}. satırındaki “{text}” tarihi birkaç biçimde okunabilir. Tarih sırasını seçin.</translation>
    </message>
    <message>
      <source>The year of “{text}” in “{column}”, row {row:d}, can be in two centuries. Choose one.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>“{column}” sütununun {row:d}. satırındaki “{text}” tarihi iki yüzyıla da ait olabilir. Birini seçin.</translation>
    </message>
    <message>
      <source>The file is larger than {limit} MB. Save a part of it.</source>
      <extracomment>gmdh_desktop/tables/limits.py</extracomment>
      <translation>Dosya {limit} MB sınırını aşıyor. Bir bölümünü ayrı kaydedin.</translation>
    </message>
    <message>
      <source>The table is too large. The limits are {rows} rows, {columns} columns and {cells} cells.</source>
      <extracomment>gmdh_desktop/tables/limits.py</extracomment>
      <translation>Tablo çok büyük. En çok {rows} satır, {columns} sütun ve {cells} hücre olabilir.</translation>
    </message>
    <message>
      <source>In “{column}”, a value over a limit was read as that limit.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütununda sınırın üstündeki değer, o sınır olarak okundu.</translation>
    </message>
    <message>
      <source>In “{column}”, a value that was not detected was read as 0.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütununda tespit edilemeyen değer 0 olarak okundu.</translation>
    </message>
    <message>
      <source>In “{column}”, a value under a limit was read as half that limit.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütununda sınırın altındaki değer, o sınırın yarısı olarak okundu.</translation>
    </message>
    <message>
      <source>In “{column}”, percentages were read as fractions of 1.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütunundaki yüzdeler oran olarak okundu (%100 = 1).</translation>
    </message>
    <message>
      <source>In “{column}”, these marks after numbers were left off: {marks}.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütununda sayılardan sonraki şu işaretler atıldı: {marks}.</translation>
    </message>
    <message>
      <source>In “{column}”, values in {units} were converted to {unit}.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütununda {units} birimindeki değerler {unit} birimine çevrildi.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has {count} more such cells.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>
        <numerusform>“{column}” sütununda böyle {count} hücre daha var.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, is not a date and counts as empty.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütununun {row:d}. satırındaki “{text}” tarih olmadığından boş sayılıyor.</translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, is not a number and counts as empty.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>“{column}” sütununun {row:d}. satırındaki “{text}” sayı olmadığından boş sayılıyor.</translation>
    </message>
    <message>
      <source>In “{column}”, these codes were read as missing values: {codes}.</source>
      <extracomment>gmdh_desktop/tables/parsing/missing_codes.py</extracomment>
      <translation>“{column}” sütununda şu kodlar eksik değer olarak okundu: {codes}.</translation>
    </message>
    <message>
      <source>There is not enough memory for this table. Save a part of it.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Bu tablo için bellek yetersiz. Bir bölümünü ayrı kaydedin.</translation>
    </message>
    <message>
      <source>“{file}” could not be read: {reason}.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>“{file}” okunamadı: {reason}.</translation>
    </message>
    <message>
      <source>“{file}” is a folder. Choose a file.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>“{file}” bir klasör. Bir dosya seçin.</translation>
    </message>
    <message>
      <source>“{file}” is a project, not a table.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>“{file}” bir tablo değil, bir projedir.</translation>
    </message>
    <message>
      <source>“{file}” is locked. Close it in other programs, and check that you may read it.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>“{file}” kilitli. Dosyayı diğer programlarda kapatın ve okuma izniniz olduğundan emin olun.</translation>
    </message>
    <message>
      <source>“{file}” was not found. It may have been moved, renamed or deleted.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>“{file}” bulunamadı. Taşınmış, yeniden adlandırılmış veya silinmiş olabilir.</translation>
    </message>
    <message>
      <source>A cell is too long. Look for a quotation mark that is never closed.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Hücrelerden biri çok uzun. Kapatılmamış bir tırnak işareti olup olmadığına bakın.</translation>
    </message>
    <message>
      <source>A line is too long for a table. Check the file.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Satırlardan biri tablo için fazla uzun. Dosyayı kontrol edin.</translation>
    </message>
    <message>
      <source>The text cannot be read as {encoding}. Choose another encoding.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Metin {encoding} olarak okunamıyor. Başka bir kodlama seçin.</translation>
    </message>
    <message>
      <source>A quotation mark in row {row:d} is never closed. Remove it.</source>
      <extracomment>gmdh_desktop/tables/readers/ragged_rows.py</extracomment>
      <translation>{row:d}. satırdaki bir tırnak işareti kapatılmamış. Bu işareti silin.</translation>
    </message>
    <message>
      <source>Row {row:d} has more or fewer cells than the header. Correct that row, or set the separator and the header row.</source>
      <extracomment>gmdh_desktop/tables/readers/ragged_rows.py</extracomment>
      <translation>{row:d}. satırın hücre sayısı başlıktakinden farklı. Bu satırı düzeltin veya ayırıcıyı ve başlık satırını ayarlayın.</translation>
    </message>
    <message>
      <source>“{text}” can be one number or several. Choose the separator.</source>
      <extracomment>gmdh_desktop/tables/readers/separators.py</extracomment>
      <translation>“{text}” tek bir sayı da olabilir, birkaç sayı da. Ayırıcıyı seçin.</translation>
    </message>
    <message>
      <source>A formula in row {row:d} was never calculated. Open the file in a spreadsheet program, recalculate and save it.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>{row:d}. satırdaki bir formül hiç hesaplanmamış. Dosyayı bir hesap tablosu programında açın, yeniden hesaplatıp kaydedin.</translation>
    </message>
    <message numerus="yes">
      <source>The sheet has {count} hidden rows. Choose whether to read them.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>
        <numerusform>Sayfada {count} gizli satır var. Okunup okunmayacağını seçin.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are hidden or filtered out in the sheet, and were skipped.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>
        <numerusform>Sayfada elle ya da filtreyle gizlenmiş {count} satır atlandı.</numerusform>
      </translation>
    </message>
    <message>
      <source>In “{column}”, these codes were read as numbers: {codes}.</source>
      <extracomment>gmdh_desktop/tables/readers/spss_stata.py</extracomment>
      <translation>“{column}” sütununda şu kodlar sayı olarak okundu: {codes}.</translation>
    </message>
    <message>
      <source>The sheet is too large. Delete stray cells far outside the table.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Sayfa çok büyük. Tablonun çok uzağında kalmış hücreleri silin.</translation>
    </message>
    <message>
      <source>The workbook has a password. Save a copy without it.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Çalışma kitabı parolayla korunuyor. Parolasız bir kopyasını kaydedin.</translation>
    </message>
    <message>
      <source>The workbook has several sheets; “{sheet}” was read.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Çalışma kitabında birden çok sayfa var; “{sheet}” sayfası okundu.</translation>
    </message>
    <message>
      <source>There is no sheet “{sheet}”. The sheets are: {names}.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>“{sheet}” adlı bir sayfa yok. Sayfalar: {names}.</translation>
    </message>
    <message>
      <source>The text under the table was skipped: “{text}”.</source>
      <extracomment>gmdh_desktop/tables/structure/footer.py</extracomment>
      <translation>Tablonun altındaki metin atlandı: “{text}”.</translation>
    </message>
    <message>
      <source>No row of column names was found. If there is one, set the header row.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Sütun adlarını içeren bir satır bulunamadı. Varsa başlık satırını ayarlayın.</translation>
    </message>
    <message>
      <source>Row {row:d} holds units or more names, and was skipped.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>{row:d}. satır, birim veya ek adlar içerdiği için atlandı.</translation>
    </message>
    <message>
      <source>There are no rows of data here. Check the file, sheet and header row.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Burada veri satırı yok. Dosyayı, sayfayı ve başlık satırını kontrol edin.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows above the table were skipped.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>
        <numerusform>Tablonun üstündeki {count} satır atlandı.</numerusform>
      </translation>
    </message>
    <message>
      <source>In “{column}”, a ditto mark was read as the value above it.</source>
      <extracomment>gmdh_desktop/tables/structure/raw_columns.py</extracomment>
      <translation>“{column}” sütununda denden işareti, üstündeki değer olarak okundu.</translation>
    </message>
    <message>
      <source>Repeated column names were numbered: {names}.</source>
      <extracomment>gmdh_desktop/tables/structure/raw_columns.py</extracomment>
      <translation>Yinelenen sütun adları numaralandırıldı: {names}.</translation>
    </message>
    <message>
      <source>Central European (Windows-1250)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Orta Avrupa (Windows-1250)</translation>
    </message>
    <message>
      <source>Change it if the letters look wrong.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Harfler bozuk görünüyorsa değiştirin.</translation>
    </message>
    <message>
      <source>Comma</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Virgül</translation>
    </message>
    <message>
      <source>Comma (1.234,5)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Virgül (1.234,5)</translation>
    </message>
    <message>
      <source>Cyrillic (DOS 866)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Kiril (DOS 866)</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Kiril (KOI8)</translation>
    </message>
    <message>
      <source>Cyrillic (Windows-1251)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Kiril (Windows-1251)</translation>
    </message>
    <message>
      <source>Date order</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Tarih sırası</translation>
    </message>
    <message>
      <source>Day, month, year</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Gün, ay, yıl</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Ondalık ayırıcı</translation>
    </message>
    <message>
      <source>Encoding</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Kodlama</translation>
    </message>
    <message>
      <source>Formulas that were saved without their results.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Sonuçları olmadan kaydedilmiş formüller.</translation>
    </message>
    <message>
      <source>Future (40 is 2040)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Gelecek (40 = 2040)</translation>
    </message>
    <message>
      <source>Header row</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Başlık satırı</translation>
    </message>
    <message>
      <source>Hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Gizli satırlar</translation>
    </message>
    <message>
      <source>Keep as data</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Veri olarak tut</translation>
    </message>
    <message>
      <source>Missing values</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Eksik değerler</translation>
    </message>
    <message>
      <source>Missing-value codes</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Eksik değer kodları</translation>
    </message>
    <message>
      <source>Month, day, year</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Ay, gün, yıl</translation>
    </message>
    <message>
      <source>Numbers that stand for a missing value, such as -999, with spaces between them; or “none”.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Eksik değeri gösteren -999 gibi sayılar, aralarında boşlukla; yoksa “none”.</translation>
    </message>
    <message>
      <source>One column</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Tek sütun</translation>
    </message>
    <message>
      <source>Past (40 is 1940)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Geçmiş (40 = 1940)</translation>
    </message>
    <message>
      <source>Point (1,234.5)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Nokta (1,234.5)</translation>
    </message>
    <message>
      <source>Read hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Gizli satırları oku</translation>
    </message>
    <message>
      <source>Read them as empty cells</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Boş hücre olarak oku</translation>
    </message>
    <message>
      <source>Rows of totals</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Toplam satırları</translation>
    </message>
    <message>
      <source>Rows that are hidden or filtered out in the sheet.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Sayfada elle ya da filtreyle gizlenmiş satırlar.</translation>
    </message>
    <message>
      <source>Rows that summarise other rows are left out of fits unless you keep them.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Başka satırları özetleyen satırlar, siz tutmadıkça modelin dışında bırakılır.</translation>
    </message>
    <message>
      <source>Same as above</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Üsttekiyle aynı</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Noktalı virgül</translation>
    </message>
    <message>
      <source>Separator</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Ayırıcı</translation>
    </message>
    <message>
      <source>Settles dates such as 01/02/2024 that can be read in two ways.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>01/02/2024 gibi iki biçimde okunabilen tarihlerin nasıl okunacağını belirler.</translation>
    </message>
    <message>
      <source>Settles dates such as 15.03.40 that can be in two centuries.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>15.03.40 gibi tarihlerin yüzyılını belirler.</translation>
    </message>
    <message>
      <source>Settles numbers such as 1,234 that can be read in two ways.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>1,234 gibi iki biçimde okunabilen sayıların nasıl okunacağını belirler.</translation>
    </message>
    <message>
      <source>Skip hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Gizli satırları atla</translation>
    </message>
    <message>
      <source>Spaces</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Boşluk</translation>
    </message>
    <message>
      <source>Tab</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Sekme</translation>
    </message>
    <message>
      <source>The file is damaged or is not a table. Save it again as xlsx or CSV.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Dosya bozuk veya bir tablo değil. xlsx veya CSV olarak yeniden kaydedin.</translation>
    </message>
    <message>
      <source>The row that holds the column names; 0 if there is none.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Sütun adlarının bulunduğu satır; yoksa 0.</translation>
    </message>
    <message>
      <source>The sheet of the workbook to read.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Çalışma kitabının okunacak sayfası.</translation>
    </message>
    <message>
      <source>There is no column “{column}”. The columns are: {names}.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>“{column}” adlı bir sütun yok. Sütunlar: {names}.</translation>
    </message>
    <message>
      <source>Turkish (Windows-1254)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Türkçe (Windows-1254)</translation>
    </message>
    <message>
      <source>Two-digit years</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>İki basamaklı yıllar</translation>
    </message>
    <message>
      <source>Uncalculated formulas</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Hesaplanmamış formüller</translation>
    </message>
    <message>
      <source>Unicode (UTF-16 BE)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Unicode (UTF-16 BE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16 LE)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Unicode (UTF-16 LE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Unicode (UTF-16)</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Dikey çizgi</translation>
    </message>
    <message>
      <source>Western (Windows-1252)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Batı Avrupa (Windows-1252)</translation>
    </message>
    <message>
      <source>What an empty cell means in the first column and in columns of dates or categories.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>İlk sütunda ve tarih ya da kategori sütunlarında boş hücrenin anlamı.</translation>
    </message>
    <message>
      <source>What stands between the cells of a text file.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Metin dosyasında hücreleri ayıran işaret.</translation>
    </message>
    <message>
      <source>Year, month, day</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Yıl, ay, gün</translation>
    </message>
    <message>
      <source>category</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>kategori</translation>
    </message>
    <message>
      <source>date</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>tarih</translation>
    </message>
    <message>
      <source>label</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>etiket</translation>
    </message>
    <message>
      <source>number</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>sayı</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Dü&amp;zen</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Dosya</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Yardım</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Model</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Görünüm</translation>
    </message>
    <message>
      <source>About GMDH Desktop</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>GMDH Desktop hakkında</translation>
    </message>
    <message>
      <source>Add a calculated column…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Hesaplanan sütun ekle…</translation>
    </message>
    <message>
      <source>Algorithm</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Algoritma</translation>
    </message>
    <message>
      <source>Compare</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Karşılaştır</translation>
    </message>
    <message>
      <source>Compare all methods</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Tüm yöntemleri karşılaştır</translation>
    </message>
    <message>
      <source>Copy the formula</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Formülü kopyala</translation>
    </message>
    <message>
      <source>Criteria of the selection rows (CSV)</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Seçim katmanlarının ölçütleri (CSV)</translation>
    </message>
    <message>
      <source>Examples</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Örnekler</translation>
    </message>
    <message>
      <source>Export</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Dışa aktar</translation>
    </message>
    <message>
      <source>Filter the rows…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Satırları filtrele…</translation>
    </message>
    <message>
      <source>Language</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Dil</translation>
    </message>
    <message>
      <source>Look</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Manual</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Kılavuz</translation>
    </message>
    <message>
      <source>None yet</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Henüz yok</translation>
    </message>
    <message>
      <source>Number format</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Sayı biçimi</translation>
    </message>
    <message>
      <source>Open</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Aç</translation>
    </message>
    <message>
      <source>Open a table or a project…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Tablo veya proje aç…</translation>
    </message>
    <message>
      <source>Paste</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Yapıştır</translation>
    </message>
    <message>
      <source>Paste cells from a spreadsheet</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Hesap tablosundan hücre yapıştır</translation>
    </message>
    <message>
      <source>Quit</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Çıkış</translation>
    </message>
    <message>
      <source>Recent files</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Son dosyalar</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Yinele</translation>
    </message>
    <message>
      <source>Reload the file and run again</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Dosyayı yeniden yükle ve çalıştır</translation>
    </message>
    <message>
      <source>Results</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Sonuçlar</translation>
    </message>
    <message>
      <source>Run</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Çalıştır</translation>
    </message>
    <message>
      <source>Save</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Kaydet</translation>
    </message>
    <message>
      <source>Save the project</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Projeyi kaydet</translation>
    </message>
    <message>
      <source>Save the project as…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Projeyi farklı kaydet…</translation>
    </message>
    <message>
      <source>Several models (CSV)…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Birden çok model (CSV)…</translation>
    </message>
    <message>
      <source>Stop</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Durdur</translation>
    </message>
    <message>
      <source>Take the data from another file…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Verileri başka bir dosyadan al…</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Araç çubuğu</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Geri al</translation>
    </message>
    <message>
      <source>Widen or narrow the results</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Sonuçları genişlet veya daralt</translation>
    </message>
    <message>
      <source>Widen or narrow the table</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Tabloyu genişlet veya daralt</translation>
    </message>
    <message>
      <source>Workbook with all your columns (Excel)</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Tüm sütunlarınızı içeren çalışma kitabı (Excel)</translation>
    </message>
    <message>
      <source>The safety copy of your work could not be written.</source>
      <extracomment>gmdh_desktop/ui/autosave.py</extracomment>
      <translation>Çalışmanızın yedek kopyası yazılamadı.</translation>
    </message>
    <message>
      <source>Close</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Kapat</translation>
    </message>
    <message>
      <source>Discard it</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Sil</translation>
    </message>
    <message>
      <source>GMDH Desktop did not close properly last time. Your work was kept.</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>GMDH Desktop geçen sefer düzgün kapanmadı. Çalışmanız korundu.</translation>
    </message>
    <message>
      <source>Restore it</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Geri yükle</translation>
    </message>
    <message>
      <source>Copy the plot</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Grafiği kopyala</translation>
    </message>
    <message>
      <source>PNG picture</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>PNG resmi</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>SVG çizimi</translation>
    </message>
    <message>
      <source>Save the plot…</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Grafiği kaydet…</translation>
    </message>
    <message>
      <source>Show the whole plot</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Grafiğin tamamını göster</translation>
    </message>
    <message>
      <source>The left and right arrow keys read out the points.</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Sol ve sağ ok tuşları noktaların değerlerini gösterir.</translation>
    </message>
    <message>
      <source>Choose which plot to show.</source>
      <extracomment>gmdh_desktop/ui/charts/gallery.py</extracomment>
      <translation>Gösterilecek grafiği seçin.</translation>
    </message>
    <message>
      <source>Copied</source>
      <extracomment>gmdh_desktop/ui/clipboard.py</extracomment>
      <translation>Kopyalandı</translation>
    </message>
    <message>
      <source>That is too much for the clipboard. Save it as CSV.</source>
      <extracomment>gmdh_desktop/ui/clipboard.py</extracomment>
      <translation>Bu kadar veri panoya sığmaz. CSV olarak kaydedin.</translation>
    </message>
    <message>
      <source>A run has not finished. Stop it and lose its result?</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Bir çalıştırma bitmedi. Durdurulsun ve sonucu kaybedilsin mi?</translation>
    </message>
    <message>
      <source>GMDH Desktop project</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>GMDH Desktop projesi</translation>
    </message>
    <message>
      <source>Open a table or a project</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Tablo veya proje aç</translation>
    </message>
    <message>
      <source>Replace it</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Değiştir</translation>
    </message>
    <message>
      <source>Save as…</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Farklı kaydet…</translation>
    </message>
    <message>
      <source>Save your work on “{name}”? Its results will be lost otherwise.</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>“{name}” üzerindeki çalışmanız kaydedilsin mi? Kaydedilmezse sonuçlar kaybolur.</translation>
    </message>
    <message>
      <source>There is nothing to paste. Copy cells in your spreadsheet, with their headings.</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Yapıştırılacak bir şey yok. Hesap tablonuzdaki hücreleri başlıklarıyla birlikte kopyalayın.</translation>
    </message>
    <message>
      <source>“{name}” was changed by another window or program. Save yours under another name?</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>“{name}” başka bir pencere veya program tarafından değiştirildi. Sizinki başka bir adla kaydedilsin mi?</translation>
    </message>
    <message>
      <source>Pasted cells</source>
      <extracomment>gmdh_desktop/ui/document.py</extracomment>
      <translation>Yapıştırılan hücreler</translation>
    </message>
    <message>
      <source>Reading the data</source>
      <extracomment>gmdh_desktop/ui/document.py</extracomment>
      <translation>Veriler okunuyor</translation>
    </message>
    <message>
      <source>about {time}</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>yaklaşık {time}</translation>
    </message>
    <message>
      <source>at most {time}</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>en çok {time}</translation>
    </message>
    <message>
      <source>over 10{power} candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>10{power} adaydan fazla</translation>
    </message>
    <message>
      <source>possibly years</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>yıllar sürebilir</translation>
    </message>
    <message>
      <source>under a second</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>bir saniyeden az</translation>
    </message>
    <message numerus="yes">
      <source>{count} candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>
        <numerusform>{count} aday</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} days</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>
        <numerusform>{count} gün</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} h</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} sa</translation>
    </message>
    <message>
      <source>{count} min</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} dk</translation>
    </message>
    <message>
      <source>{count} s</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} sn</translation>
    </message>
    <message>
      <source>{number:.1f} billion candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{number:.1f} milyar aday</translation>
    </message>
    <message>
      <source>{number:.1f} million candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{number:.1f} milyon aday</translation>
    </message>
    <message>
      <source>Redone: {change}</source>
      <extracomment>gmdh_desktop/ui/edit_history.py</extracomment>
      <translation>Yinelendi: {change}</translation>
    </message>
    <message>
      <source>Undone: {change}</source>
      <extracomment>gmdh_desktop/ui/edit_history.py</extracomment>
      <translation>Geri alındı: {change}</translation>
    </message>
    <message>
      <source>First values: {values}</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>İlk değerler: {values}</translation>
    </message>
    <message>
      <source>From {low} to {high}</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>{low} ile {high} arası</translation>
    </message>
    <message>
      <source>Name of the column</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Sütunun adı</translation>
    </message>
    <message>
      <source>Optional</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>İsteğe bağlı</translation>
    </message>
    <message>
      <source>Type a formula, or click the columns and signs. The model will calculate it for new rows too.</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Bir formül yazın veya sütunlara ve işaretlere tıklayın. Model bunu yeni satırlar için de hesaplar.</translation>
    </message>
    <message>
      <source>Add another comparison.</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Bir karşılaştırma daha ekler.</translation>
    </message>
    <message>
      <source>And…</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Ve…</translation>
    </message>
    <message>
      <source>Comparison</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Karşılaştırma</translation>
    </message>
    <message>
      <source>Condition</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Koşul</translation>
    </message>
    <message>
      <source>Empty keeps every row.</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Boş bırakılırsa bütün satırlar kalır.</translation>
    </message>
    <message>
      <source>Keep the rows where</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Şu koşulu sağlayan satırları tut</translation>
    </message>
    <message>
      <source>Or…</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Veya…</translation>
    </message>
    <message>
      <source>is</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>eşittir</translation>
    </message>
    <message>
      <source>is above</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>büyüktür</translation>
    </message>
    <message>
      <source>is at least</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>en az</translation>
    </message>
    <message>
      <source>is at most</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>en çok</translation>
    </message>
    <message>
      <source>is below</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>küçüktür</translation>
    </message>
    <message>
      <source>is not</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>eşit değildir</translation>
    </message>
    <message>
      <source>Copy the details</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Ayrıntıları kopyala</translation>
    </message>
    <message>
      <source>Details</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Ayrıntılar</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Bir sorun oluştu</translation>
    </message>
    <message>
      <source>The details are also in {path}</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Ayrıntılar şu dosyada da var: {path}</translation>
    </message>
    <message>
      <source>This is a fault in GMDH Desktop, not in your data. Your work is still here, and you can save it.</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Bu hata verilerinizden değil, GMDH Desktop uygulamasından kaynaklanıyor. Çalışmanız yerinde duruyor; kaydedebilirsiniz.</translation>
    </message>
    <message>
      <source>{name} model</source>
      <extracomment>gmdh_desktop/ui/export_commands.py</extracomment>
      <translation>{name} modeli</translation>
    </message>
    <message>
      <source>Back</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Geri</translation>
    </message>
    <message>
      <source>Built with</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Kullanılan yazılımlar</translation>
    </message>
    <message>
      <source>Contents</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>İçindekiler</translation>
    </message>
    <message>
      <source>Find on this page</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Bu sayfada bul</translation>
    </message>
    <message>
      <source>The Group Method of Data Handling is the work of Alexey Ivakhnenko and his school.</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Grup Veri İşleme Yöntemi (GMDH), Aleksey İvahnenko ve ekolünün eseridir.</translation>
    </message>
    <message>
      <source>The translations were made by a language model. Corrections are welcome.</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Çeviriler bir dil modeli tarafından yapılmıştır. Düzeltme önerilerinizi bekleriz.</translation>
    </message>
    <message>
      <source>Best of each row</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Her katmanın en iyisi</translation>
    </message>
    <message>
      <source>Each run's model</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Her çalıştırmanın modeli</translation>
    </message>
    <message>
      <source>Export several models</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Birden çok modeli dışa aktar</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>CSV olarak kaydet…</translation>
    </message>
    <message>
      <source>Selection row {row}, place {place}</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Seçim katmanı {row}, sıra {place}</translation>
    </message>
    <message>
      <source>Tick the models to export. The file has a row for each term of each model.</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Dışa aktarılacak modelleri işaretleyin. Dosyada her modelin her terimi için bir satır olur.</translation>
    </message>
    <message>
      <source>Untick all</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Tüm işaretleri kaldır</translation>
    </message>
    <message>
      <source>Future values of a driver</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Etkenin gelecek değerleri</translation>
    </message>
    <message numerus="yes">
      <source>Give {count} values, from {first} to {last}. Without them only the driver’s past is used.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>
        <numerusform>{first} – {last} için {count} değer girin. Girilmezse etkenin yalnızca geçmişi kullanılır.</numerusform>
      </translation>
    </message>
    <message>
      <source>No holidays</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Tatil yok</translation>
    </message>
    <message>
      <source>None: one series</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Yok: tek seri</translation>
    </message>
    <message>
      <source>None: the rows are in order</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Yok: satırlar sıralı</translation>
    </message>
    <message>
      <source>The drivers are the inputs that are ticked in the Data panel.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Etkenler, Veri panelinde işaretli olan girdilerdir.</translation>
    </message>
    <message>
      <source>The table holds the future values. Type others here only to replace them.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Gelecek değerler tabloda var. Buraya yalnızca onları değiştirmek için yazın.</translation>
    </message>
    <message>
      <source>To use other columns as drivers, tick them in the Data panel.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Başka sütunları etken olarak kullanmak için Veri panelinde işaretleyin.</translation>
    </message>
    <message>
      <source>Type or paste one value on each line.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Her satıra bir değer yazın veya yapıştırın.</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>“{text}” bir sayı değil.</translation>
    </message>
    <message>
      <source>Columns: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Sütunlar: {names}.</translation>
    </message>
    <message>
      <source>Fills in the formula, which you can then edit.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Formülü doldurur; sonra düzenleyebilirsiniz.</translation>
    </message>
    <message>
      <source>Input of the curve</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Eğrinin girdisi</translation>
    </message>
    <message>
      <source>Parameters to fit: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Uydurulacak parametreler: {names}.</translation>
    </message>
    <message>
      <source>Pick a standard curve…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Standart bir eğri seçin…</translation>
    </message>
    <message>
      <source>Standard curve</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Standart eğri</translation>
    </message>
    <message>
      <source>The column that takes the place of x.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>x yerine geçen sütun.</translation>
    </message>
    <message>
      <source>How the formula is searched for.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/method.py</extracomment>
      <translation>Formülün nasıl aranacağı.</translation>
    </message>
    <message>
      <source>Repeat on resampled rows (bagging)</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/method.py</extracomment>
      <translation>Torbalama (yeniden örnekle ve yinele)</translation>
    </message>
    <message>
      <source>Use the quick search</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/panel.py</extracomment>
      <translation>Hızlı aramayı kullan</translation>
    </message>
    <message>
      <source>{candidates}, {time}</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/panel.py</extracomment>
      <translation>{candidates}, {time}</translation>
    </message>
    <message>
      <source>Fixed</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/parameter_grid.py</extracomment>
      <translation>Sabit</translation>
    </message>
    <message>
      <source>Type the value at which {name} is fixed.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/parameter_grid.py</extracomment>
      <translation>{name} için sabit değeri yazın.</translation>
    </message>
    <message>
      <source>All</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Tümü</translation>
    </message>
    <message>
      <source>Find</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Bul</translation>
    </message>
    <message>
      <source>None</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Hiçbiri</translation>
    </message>
    <message>
      <source>Only ticked terms are offered. For more to choose from, tick Squares or Products first.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Yalnızca işaretli terimler aday olur. Daha çok seçenek için önce “Kareler” veya “Çarpımlar” kutusunu işaretleyin.</translation>
    </message>
    <message>
      <source>Pick single terms</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Terimleri tek tek seç</translation>
    </message>
    <message>
      <source>A forced term is in every model.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Zorunlu terim her modelde yer alır.</translation>
    </message>
    <message>
      <source>Force a term in</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Zorunlu terim ekle</translation>
    </message>
    <message>
      <source>Force a term in…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Zorunlu terim ekle…</translation>
    </message>
    <message>
      <source>Forced in: {name}</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Zorunlu: {name}</translation>
    </message>
    <message>
      <source>Left out: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Dışarıda bırakılanlar: {names}.</translation>
    </message>
    <message>
      <source>Pick single terms…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Terimleri tek tek seç…</translation>
    </message>
    <message>
      <source>Squares, products and other terms for the search to choose from.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Aramanın arasından seçeceği kareler, çarpımlar ve diğer terimler.</translation>
    </message>
    <message>
      <source>Stop forcing “{name}”</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>“{name}” zorunlu olmasın</translation>
    </message>
    <message>
      <source>Type a part of a name to find the rest.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Diğerlerini bulmak için adın bir bölümünü yazın.</translation>
    </message>
    <message numerus="yes">
      <source>{count} terms</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>
        <numerusform>{count} terim</numerusform>
      </translation>
    </message>
    <message>
      <source>Correct the cell</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Hücreyi düzelt</translation>
    </message>
    <message>
      <source>Keep only the rows where {condition}</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Yalnızca {condition} olan satırları tut</translation>
    </message>
    <message>
      <source>Restore the file's value</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Dosyadaki değeri geri getir</translation>
    </message>
    <message>
      <source>Another change depends on this one. {problem}</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Başka bir değişiklik buna bağlı. {problem}</translation>
    </message>
    <message>
      <source>Change…</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Değiştir…</translation>
    </message>
    <message>
      <source>Remove</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Kaldır</translation>
    </message>
    <message>
      <source>The filter hides this row.</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Filtre bu satırı gizliyor.</translation>
    </message>
    <message>
      <source>Add…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Ekle…</translation>
    </message>
    <message>
      <source>Change its formula…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Formülünü değiştir…</translation>
    </message>
    <message>
      <source>Clear every tick in the list.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Listedeki tüm işaretleri kaldırır.</translation>
    </message>
    <message>
      <source>Drivers: {count}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Etkenler: {count}</translation>
    </message>
    <message>
      <source>Find a column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Sütun bul</translation>
    </message>
    <message>
      <source>Force it into the model</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Modelde zorunlu kıl</translation>
    </message>
    <message>
      <source>Gaps</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Boş</translation>
    </message>
    <message>
      <source>Group the rows by it</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Satırları buna göre grupla</translation>
    </message>
    <message>
      <source>Inputs: {count}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Girdiler: {count}</translation>
    </message>
    <message>
      <source>Mean, median and spread (bootstrap)…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Ortalama, medyan ve yayılım (bootstrap)…</translation>
    </message>
    <message>
      <source>More for the selected column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Seçili sütun için diğer işlemler</translation>
    </message>
    <message>
      <source>Predict this column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Bu sütunu tahmin et</translation>
    </message>
    <message>
      <source>The commonest value</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>En sık görülen değer</translation>
    </message>
    <message>
      <source>Tick every column in the list.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Listedeki tüm sütunları işaretler.</translation>
    </message>
    <message>
      <source>formula</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>formül</translation>
    </message>
    <message>
      <source>“All” and “None” act on the columns that are found.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>“Tümü” ve “Hiçbiri” yalnızca bulunan sütunlara uygulanır.</translation>
    </message>
    <message>
      <source>Click to correct the kind.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>Türü düzeltmek için tıklayın.</translation>
    </message>
    <message>
      <source>Mean {value}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>Ortalama {value}</translation>
    </message>
    <message numerus="yes">
      <source>{count} distinct values</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>
        <numerusform>{count} farklı değer</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>
        <numerusform>{count} boş hücre</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} (forced in)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (zorunlu)</translation>
    </message>
    <message>
      <source>{name} (groups)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (gruplar)</translation>
    </message>
    <message>
      <source>{name} (target)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (hedef)</translation>
    </message>
    <message>
      <source>Bootstrap samples</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Bootstrap örneklemleri</translation>
    </message>
    <message>
      <source>How much these figures would change with another sample of the same size.</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Aynı büyüklükte başka bir örneklemde bu değerlerin ne kadar değişeceği.</translation>
    </message>
    <message>
      <source>Standard error</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Standart hata</translation>
    </message>
    <message>
      <source>Click to see it in the table.</source>
      <extracomment>gmdh_desktop/ui/panels/data/notes.py</extracomment>
      <translation>Tabloda görmek için tıklayın.</translation>
    </message>
    <message>
      <source>Notes on the data</source>
      <extracomment>gmdh_desktop/ui/panels/data/notes.py</extracomment>
      <translation>Veriyle ilgili notlar</translation>
    </message>
    <message>
      <source>A number, a class such as pass or fail, or the next values of a series.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Bir sayı, geçti/kaldı gibi bir sınıf veya bir serinin sonraki değerleri.</translation>
    </message>
    <message>
      <source>As</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Türü</translation>
    </message>
    <message>
      <source>Filter…</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Filtrele…</translation>
    </message>
    <message>
      <source>Groups of rows, and rows that are left out.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Satır grupları ve dışarıda bırakılan satırlar.</translation>
    </message>
    <message>
      <source>How the file was read. Correct it here.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Dosyanın nasıl okunduğu. Buradan düzeltebilirsiniz.</translation>
    </message>
    <message>
      <source>Keep only some of the rows.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Satırların yalnızca bir kısmını tutar.</translation>
    </message>
    <message>
      <source>More for the table</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Tablo için diğer işlemler</translation>
    </message>
    <message>
      <source>Predict</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Tahmin</translation>
    </message>
    <message>
      <source>Reading</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Okuma</translation>
    </message>
    <message>
      <source>Table</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Tablo</translation>
    </message>
    <message>
      <source>The column that the formula should give (the target).</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Formülün vereceği sütun (hedef).</translation>
    </message>
    <message>
      <source>What you changed here. Your file stays as it is.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Burada değiştirdikleriniz. Dosyanız olduğu gibi kalır.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>
        <numerusform>{count} satır</numerusform>
      </translation>
    </message>
    <message>
      <source>Correct</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Düzelt</translation>
    </message>
    <message>
      <source>Far out of line: {cells}.</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Diğerlerinden çok farklı: {cells}.</translation>
    </message>
    <message>
      <source>Keep</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Tut</translation>
    </message>
    <message numerus="yes">
      <source>Leave out {count} rows</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>
        <numerusform>{count} satırı dışarıda bırak</numerusform>
      </translation>
    </message>
    <message>
      <source>No, it is an input</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Hayır, bu bir girdi</translation>
    </message>
    <message>
      <source>Use it as an input</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Girdi olarak kullan</translation>
    </message>
    <message>
      <source>Yes, keep them together</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Evet, birlikte tut</translation>
    </message>
    <message>
      <source>{value:.10g} in “{column}”, row {row:d}</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>“{column}” sütunu, {row:d}. satırda {value:.10g}</translation>
    </message>
    <message>
      <source>“{column}” was the target, so it is not an input.</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>“{column}” hedefti, bu yüzden girdi değil.</translation>
    </message>
    <message>
      <source>The data are in the project, but their source is not here.</source>
      <extracomment>gmdh_desktop/ui/panels/data/read_options.py</extracomment>
      <translation>Veriler projede duruyor, ancak kaynakları burada değil.</translation>
    </message>
    <message>
      <source>Keep groups together</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Grupları bir arada tut</translation>
    </message>
    <message>
      <source>No groups</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Grup yok</translation>
    </message>
    <message>
      <source>No time order</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Zaman sırası yok</translation>
    </message>
    <message>
      <source>Put them back</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Geri ekle</translation>
    </message>
    <message>
      <source>Rows with the same value here, such as one batch, stay on one side of every split.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Bu sütunda aynı değeri taşıyan satırlar (örneğin aynı parti) her bölmede aynı tarafta kalır.</translation>
    </message>
    <message>
      <source>To leave rows out, select them in the table and press Delete.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Satırları dışarıda bırakmak için tabloda seçip Delete tuşuna basın.</translation>
    </message>
    <message>
      <source>Where values drift, random rows make a model look better than it will be.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Değerler zamanla kayıyorsa rastgele satırlar modeli olduğundan iyi gösterir.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are left out.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>
        <numerusform>{count} satır dışarıda bırakıldı.</numerusform>
      </translation>
    </message>
    <message>
      <source>Corrected. The file has “{text}”.</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_model.py</extracomment>
      <translation>Düzeltildi. Dosyada “{text}” var.</translation>
    </message>
    <message>
      <source>“{text}” counts as an empty cell.</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_model.py</extracomment>
      <translation>“{text}” boş hücre sayılıyor.</translation>
    </message>
    <message>
      <source>Copy</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Kopyala</translation>
    </message>
    <message>
      <source>Leave the selected rows out</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Seçili satırları dışarıda bırak</translation>
    </message>
    <message>
      <source>Put the selected rows back</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Seçili satırları geri ekle</translation>
    </message>
    <message>
      <source>Sort from high to low</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Büyükten küçüğe sırala</translation>
    </message>
    <message>
      <source>Sort from low to high</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Küçükten büyüğe sırala</translation>
    </message>
    <message>
      <source>Sorting</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Sıralanıyor</translation>
    </message>
    <message>
      <source>Any value</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Herhangi bir değer</translation>
    </message>
    <message>
      <source>At least</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>En az</translation>
    </message>
    <message>
      <source>At most</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>En çok</translation>
    </message>
    <message>
      <source>To hold an input at one value, type it in both fields.</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Bir girdiyi sabit tutmak için değeri iki alana da yazın.</translation>
    </message>
    <message>
      <source>Type “{column}” like this: {example}</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>“{column}” değerini şöyle yazın: {example}</translation>
    </message>
    <message>
      <source>More inputs</source>
      <extracomment>gmdh_desktop/ui/panels/results/case_form.py</extracomment>
      <translation>Diğer girdiler</translation>
    </message>
    <message>
      <source>A miss is a case of this class that the model overlooks.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Bu sınıftan olup modelin fark etmediği gözlemler “kaçırılan” sayılır.</translation>
    </message>
    <message>
      <source>Class to catch</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Aranan sınıf</translation>
    </message>
    <message>
      <source>Click to find this row in the data.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Bu satırı verilerde bulmak için tıklayın.</translation>
    </message>
    <message>
      <source>Click to put the cut-off here.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Eşiği buraya koymak için tıklayın.</translation>
    </message>
    <message>
      <source>Fit</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Uyum</translation>
    </message>
    <message>
      <source>Reset</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Sıfırla</translation>
    </message>
    <message>
      <source>The chance above which a case counts as that class. Lower: fewer misses, more false alarms.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Olasılığı bunu aşan gözlem o sınıftan sayılır. Eşik düştükçe kaçırılanlar azalır, yanlış alarmlar artar.</translation>
    </message>
    <message>
      <source>Remove the selected run from the list.</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Seçili çalıştırmayı listeden kaldırır.</translation>
    </message>
    <message>
      <source>Run all methods</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Tüm yöntemleri çalıştır</translation>
    </message>
    <message>
      <source>Run every method and check them on the same rows.</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Tüm yöntemleri çalıştırır ve aynı satırlarda sınar.</translation>
    </message>
    <message>
      <source>Chance of a right vote (p)</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Doğru oy olasılığı (p)</translation>
    </message>
    <message>
      <source>From 0 to 1, for each voter.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Her oy veren için 0 ile 1 arasında.</translation>
    </message>
    <message>
      <source>How many members vote.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Kaç üyenin oy verdiği.</translation>
    </message>
    <message>
      <source>One member</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Tek üye</translation>
    </message>
    <message>
      <source>Show it in the table</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Tabloda göster</translation>
    </message>
    <message>
      <source>The number of the member to show.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Gösterilecek üyenin numarası.</translation>
    </message>
    <message>
      <source>The row of the table that is put to the members.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Üyelere sorulan tablo satırı.</translation>
    </message>
    <message>
      <source>Vote on a case</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Bir gözlemde oylama</translation>
    </message>
    <message>
      <source>Voters (M)</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Oy verenler (M)</translation>
    </message>
    <message>
      <source>All members</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Tüm üyeler</translation>
    </message>
    <message>
      <source>Go back to the whole ensemble</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Tüm topluluğa geri dön</translation>
    </message>
    <message>
      <source>Its error is {short}, against {whole} for the whole ensemble.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Hatası {short}; tüm topluluğunki ise {whole}.</translation>
    </message>
    <message>
      <source>The terms that the members chose most often make a short model: {terms}.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Üyelerin en sık seçtiği terimler kısa bir model oluşturuyor: {terms}.</translation>
    </message>
    <message>
      <source>Use the short model</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Kısa modeli kullan</translation>
    </message>
    <message>
      <source>Longer history</source>
      <extracomment>gmdh_desktop/ui/panels/results/forecast_tab.py</extracomment>
      <translation>Daha uzun geçmiş</translation>
    </message>
    <message>
      <source>Whole history</source>
      <extracomment>gmdh_desktop/ui/panels/results/forecast_tab.py</extracomment>
      <translation>Tüm geçmiş</translation>
    </message>
    <message>
      <source>… The Model tab has the whole formula.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formula_view.py</extracomment>
      <translation>… Formülün tamamı Model sekmesinde.</translation>
    </message>
    <message>
      <source>… The rest is too long to show. Copy the formula to get all of it.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formula_view.py</extracomment>
      <translation>… Devamı gösterilemeyecek kadar uzun. Tamamı için formülü kopyalayın.</translation>
    </message>
    <message>
      <source>Take the selected model instead, and check it again.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formulas_tab.py</extracomment>
      <translation>Seçili modeli alır ve yeniden sınar.</translation>
    </message>
    <message>
      <source>Use this one</source>
      <extracomment>gmdh_desktop/ui/panels/results/formulas_tab.py</extracomment>
      <translation>Bunu kullan</translation>
    </message>
    <message>
      <source>Check on unseen rows</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Görülmemiş satırlarda sına</translation>
    </message>
    <message>
      <source>Checking on unseen rows…</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Görülmemiş satırlarda sınanıyor…</translation>
    </message>
    <message>
      <source>Not checked, because of Stop. A check repeats the search several times.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Durdurulduğu için sınanmadı. Sınama, aramayı birkaç kez yineler.</translation>
    </message>
    <message>
      <source>Run again</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Yeniden çalıştır</translation>
    </message>
    <message>
      <source>Searching…</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Aranıyor…</translation>
    </message>
    <message>
      <source>Stop keeps the best model found so far.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>“Durdur” düğmesi o ana kadar bulunan en iyi modeli korur.</translation>
    </message>
    <message>
      <source>The data and settings that made this result.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Bu sonucu üreten veriler ve ayarlar.</translation>
    </message>
    <message>
      <source>The data have changed since this run.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Bu çalıştırmadan sonra veriler değişti.</translation>
    </message>
    <message>
      <source>The model is ready. Its error is on the way.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Model hazır. Hatası hesaplanıyor.</translation>
    </message>
    <message>
      <source>The settings have changed since this run.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Bu çalıştırmadan sonra ayarlar değişti.</translation>
    </message>
    <message>
      <source>Use its settings</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Ayarlarını kullan</translation>
    </message>
    <message numerus="yes">
      <source>{count} notes</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>
        <numerusform>{count} not</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow for the error</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Hata payı bırak</translation>
    </message>
    <message>
      <source>Go beyond the data</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Verinin dışına çık</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Amaç</translation>
    </message>
    <message>
      <source>Hit a value</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Değere ulaş</translation>
    </message>
    <message>
      <source>Maximise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>En büyükle</translation>
    </message>
    <message>
      <source>Minimise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>En küçükle</translation>
    </message>
    <message>
      <source>Optimise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Eniyileme</translation>
    </message>
    <message>
      <source>Responses: {names}. To add one, choose it under Predict and run again. The selected run and the latest of each other response are used.</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Yanıtlar: {names}. Yenisini eklemek için onu hedef seçip yeniden çalıştırın. Seçili çalıştırma ve diğer her yanıtın sonuncusu kullanılır.</translation>
    </message>
    <message>
      <source>Subject to</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Kısıtlar</translation>
    </message>
    <message>
      <source>Comparing the methods</source>
      <extracomment>gmdh_desktop/ui/panels/results/panel.py</extracomment>
      <translation>Yöntemler karşılaştırılıyor</translation>
    </message>
    <message>
      <source>Press Run, and the formula and its error will appear here.</source>
      <extracomment>gmdh_desktop/ui/panels/results/panel.py</extracomment>
      <translation>“Çalıştır” düğmesine basın; formül ve hatası burada görünecek.</translation>
    </message>
    <message>
      <source>Choose the column to plot.</source>
      <extracomment>gmdh_desktop/ui/panels/results/plot_explorer.py</extracomment>
      <translation>Çizilecek sütunu seçin.</translation>
    </message>
    <message>
      <source>Predict every row of a table with the same columns.</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Aynı sütunlara sahip bir tablonun her satırı için tahmin yapar.</translation>
    </message>
    <message>
      <source>Predicted {target}</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Tahmini {target}</translation>
    </message>
    <message>
      <source>Score a file…</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Dosyaya uygula…</translation>
    </message>
    <message>
      <source>Select an input to see its what-if curve.</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Sonucu nasıl değiştirdiğini görmek için bir girdi seçin.</translation>
    </message>
    <message>
      <source>Type a case</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Gözlem gir</translation>
    </message>
    <message>
      <source>Save as CSV or Excel…</source>
      <extracomment>gmdh_desktop/ui/panels/results/scored_table_view.py</extracomment>
      <translation>CSV veya Excel olarak kaydet…</translation>
    </message>
    <message>
      <source>{name} with predictions</source>
      <extracomment>gmdh_desktop/ui/panels/results/scored_table_view.py</extracomment>
      <translation>{name} (tahminlerle)</translation>
    </message>
    <message>
      <source>Scoring {name}</source>
      <extracomment>gmdh_desktop/ui/panels/results/scoring.py</extracomment>
      <translation>{name} için tahmin yapılıyor</translation>
    </message>
    <message>
      <source>Click to see this model.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Bu modeli görmek için tıklayın.</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Çapraz doğrula</translation>
    </message>
    <message>
      <source>Export…</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Dışa aktar…</translation>
    </message>
    <message>
      <source>Measure the error of each size on unseen rows.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Her boyutun görülmemiş satırlardaki hatasını ölçer.</translation>
    </message>
    <message>
      <source>Preview of step {step}, place {place}. The other tabs still show the chosen model.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Önizleme: adım {step}, sıra {place}. Diğer sekmeler seçilen modeli göstermeyi sürdürür.</translation>
    </message>
    <message>
      <source>Show the figures of each step of the search.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Aramanın her adımındaki sayıları gösterir.</translation>
    </message>
    <message>
      <source>Add runs…</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Çalıştırma ekle…</translation>
    </message>
    <message>
      <source>Copy as LaTeX</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>LaTeX olarak kopyala</translation>
    </message>
    <message>
      <source>Copy for Word</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Word için kopyala</translation>
    </message>
    <message>
      <source>Paste it into any word processor to get a table.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Herhangi bir kelime işlemciye yapıştırınca tablo olur.</translation>
    </message>
    <message>
      <source>Robust allows errors of unequal size. Clustered also allows related rows within each group.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Dirençli, değişen varyansa izin verir. Kümelenmiş, grup içindeki ilişkili satırlara da izin verir.</translation>
    </message>
    <message>
      <source>Show other runs side by side in the regression table.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Diğer çalıştırmaları regresyon tablosunda yan yana gösterir.</translation>
    </message>
    <message>
      <source>Standard errors</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Standart hatalar</translation>
    </message>
    <message>
      <source>Working…</source>
      <extracomment>gmdh_desktop/ui/panels/results/tab.py</extracomment>
      <translation>İşleniyor…</translation>
    </message>
    <message>
      <source>As the system</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Sistemle aynı</translation>
    </message>
    <message>
      <source>Dark</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Koyu</translation>
    </message>
    <message>
      <source>Light</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Açık</translation>
    </message>
    <message>
      <source>Correct the reading</source>
      <extracomment>gmdh_desktop/ui/read_failure_view.py</extracomment>
      <translation>Okumayı düzelt</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <extracomment>gmdh_desktop/ui/report_table_view.py</extracomment>
      <translation>Tabloyu kopyala</translation>
    </message>
    <message>
      <source>Fitting the chosen model</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Seçilen model kuruluyor</translation>
    </message>
    <message>
      <source>Saved “{name}”.</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>“{name}” kaydedildi.</translation>
    </message>
    <message>
      <source>Searching</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Aranıyor</translation>
    </message>
    <message>
      <source>Progress</source>
      <extracomment>gmdh_desktop/ui/status_bar.py</extracomment>
      <translation>İlerleme</translation>
    </message>
    <message>
      <source>about {time} left in this step</source>
      <extracomment>gmdh_desktop/ui/status_bar.py</extracomment>
      <translation>bu adımda yaklaşık {time} kaldı</translation>
    </message>
    <message>
      <source>Checking on unseen rows</source>
      <extracomment>gmdh_desktop/ui/validation.py</extracomment>
      <translation>Görülmemiş satırlarda sınanıyor</translation>
    </message>
    <message>
      <source>Drop a table here</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Buraya bir tablo sürükleyin</translation>
    </message>
    <message>
      <source>Excel, CSV, OpenDocument, SPSS or Stata, with one case in each row</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Excel, CSV, OpenDocument, SPSS veya Stata; her satırda bir gözlem</translation>
    </message>
    <message>
      <source>Or try an example</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Ya da bir örnek deneyin</translation>
    </message>
    <message>
      <source>Advanced</source>
      <extracomment>gmdh_desktop/ui/widgets/disclosure.py</extracomment>
      <translation>Gelişmiş</translation>
    </message>
    <message>
      <source>Options that seldom need changing.</source>
      <extracomment>gmdh_desktop/ui/widgets/disclosure.py</extracomment>
      <translation>Nadiren değiştirilmesi gereken seçenekler.</translation>
    </message>
    <message>
      <source>All files</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>Tüm dosyalar</translation>
    </message>
    <message>
      <source>Supported files</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>Desteklenen dosyalar</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>“{name}” zaten var. Değiştirilsin mi?</translation>
    </message>
    <message>
      <source>Automatic: {value}</source>
      <extracomment>gmdh_desktop/ui/widgets/options_form.py</extracomment>
      <translation>Otomatik: {value}</translation>
    </message>
    <message>
      <source>A cut-off lies between 0 and 1, and needs exactly two classes.</source>
      <extracomment>gmdh_desktop/workflow/assessing.py</extracomment>
      <translation>Eşik 0 ile 1 arasında olmalıdır ve tam olarak iki sınıf gerektirir.</translation>
    </message>
    <message>
      <source>Left out as other responses of the experiment: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Deneyin diğer yanıtları oldukları için dışarıda bırakıldı: {names}.</translation>
    </message>
    <message>
      <source>Left out, as a calculation links them to the target: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Bir hesapla hedefe bağlı oldukları için dışarıda bırakıldı: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they only number the runs or subjects: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Yalnızca deneyleri veya denekleri numaraladıkları için dışarıda bırakıldı: {names}.</translation>
    </message>
    <message>
      <source>Models are checked on later rows, in order of: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Modeller sonraki satırlarda sınanır. Sıralama: {names}.</translation>
    </message>
    <message>
      <source>Rows with the same “{column}” stay together, and it is not an input.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>“{column}” değeri aynı olan satırlar birlikte kalır; bu sütun girdi değildir.</translation>
    </message>
    <message>
      <source>{method} was passed over. {reason}</source>
      <extracomment>gmdh_desktop/workflow/comparison.py</extracomment>
      <translation>{method} atlandı. {reason}</translation>
    </message>
    <message>
      <source>One of your changes no longer applies. Remove it on the Changes tab. {problem}</source>
      <extracomment>gmdh_desktop/workflow/editing.py</extracomment>
      <translation>Değişikliklerinizden biri artık uygulanamıyor. Onu Değişiklikler sekmesinde kaldırın. {problem}</translation>
    </message>
    <message>
      <source>Your correction of “{column}” in row {row:d} to “{text}” is dropped: that cell has changed.</source>
      <extracomment>gmdh_desktop/workflow/editing.py</extracomment>
      <translation>{row:d}. satırda “{column}” için yaptığınız “{text}” düzeltmesi kaldırıldı: o hücre değişmiş.</translation>
    </message>
    <message>
      <source>Average</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Ortalama</translation>
    </message>
    <message>
      <source>Frequency: {frequency}. No season.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Sıklık: {frequency}. Mevsimsellik yok.</translation>
    </message>
    <message>
      <source>Frequency: {frequency}. Periods in a season: {lengths}.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Sıklık: {frequency}. Mevsim uzunluğu (dönem): {lengths}.</translation>
    </message>
    <message>
      <source>Preparing the terms</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Terimler hazırlanıyor</translation>
    </message>
    <message>
      <source>Stopped before the test on the past, so the band may be too narrow.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Geçmiş üzerinde sınamadan önce durdurulduğu için bant fazla dar olabilir.</translation>
    </message>
    <message>
      <source>The forecast reaches far for so little history. Its later part is a guess.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Öngörü, bu kadar kısa bir geçmişe göre çok ileriye uzanıyor. Son bölümü güvenilir değil.</translation>
    </message>
    <message>
      <source>The formula ran far beyond the history, so the forecast was held back.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Formül geçmiş değerlerin çok dışına çıktığı için öngörü sınırlandırıldı.</translation>
    </message>
    <message numerus="yes">
      <source>The history is short: {count} values, where {enough} or more are advised. Use with care.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>
        <numerusform>Geçmiş kısa: {count} değer var, en az {enough} değer önerilir. Dikkatli kullanın.</numerusform>
      </translation>
    </message>
    <message>
      <source>The model works on logarithms, so its effects are shares of the level.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Model logaritmalarla çalıştığı için etkileri düzeyle orantılıdır.</translation>
    </message>
    <message>
      <source>The series was never negative, so the forecast stops at zero.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Seri hiç negatif olmadığı için öngörü sıfırın altına inmiyor.</translation>
    </message>
    <message>
      <source>These forced terms are not on offer: {names}. Offer them or unforce them.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Şu zorunlu terimler aday terimler arasında yok: {names}. Bunları ekleyin veya zorunluluklarını kaldırın.</translation>
    </message>
    <message>
      <source>Your own formula cannot forecast. Set “As” to “A number”, or choose another method.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Kendi formülünüz gelecek değerleri öngöremez. “Türü” alanında “Sayı” seçin ya da başka bir yöntem kullanın.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” names {count} series. Each is forecast, and so is the whole.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>
        <numerusform>“{column}” sütununda {count} seri var. Her biri ve bütünü için öngörü yapılır.</numerusform>
      </translation>
    </message>
    <message>
      <source>Left out, as they are the same in every row: {names}.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Her satırda aynı olduğu için dışarıda bırakıldı: {names}.</translation>
    </message>
    <message>
      <source>Rows with the same “{column}” resemble each other. Does it name a subject, batch or plot, so that you will predict for new ones?</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>“{column}” değeri aynı olan satırlar birbirine benziyor. Bu sütun bir deneği, partiyi veya parseli mi belirtiyor ve yenileri için mi tahmin yapacaksınız?</translation>
    </message>
    <message numerus="yes">
      <source>The {count} rarest values of “{column}” are treated as its commonest.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>
        <numerusform>“{column}” sütununun en seyrek {count} değeri, en sık değeriyle bir tutuluyor.</numerusform>
      </translation>
    </message>
    <message>
      <source>These inputs are the same in every row: {names}. Choose others.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Şu girdiler her satırda aynı: {names}. Başka girdiler seçin.</translation>
    </message>
    <message>
      <source>{rows} rows of {terms} terms are over the limit of {limit} numbers. Choose fewer terms.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>{rows} satır ve {terms} terim, {limit} sayılık sınırı aşıyor. Daha az terim seçin.</translation>
    </message>
    <message>
      <source>“{column}” is never “{level}” in the rows used, so its base level is “{other}”.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Kullanılan satırlarda “{column}” hiç “{level}” olmuyor; bu yüzden referans düzeyi “{other}”.</translation>
    </message>
    <message numerus="yes">
      <source>In {count} rows, {flag}.</source>
      <extracomment>gmdh_desktop/workflow/predicting.py</extracomment>
      <translation>
        <numerusform>{count} satırda {flag}.</numerusform>
      </translation>
    </message>
    <message>
      <source>the formula gives less than 0, which counts as 0</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>formül 0’ın altında bir değer veriyor; bu 0 sayılır</translation>
    </message>
    <message>
      <source>the formula has no value for these inputs</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>formül bu girdiler için tanımsız</translation>
    </message>
    <message>
      <source>the prediction is far outside the known values, {low} to {high}</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>tahmin, bilinen {low} ile {high} aralığının çok dışında</translation>
    </message>
    <message>
      <source>the prediction is held at its cap of {limit}</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>tahmin {limit} sınırında tutuldu</translation>
    </message>
    <message>
      <source>the vote is tied</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>oylar eşit çıktı</translation>
    </message>
    <message>
      <source>“{column}” has a new value, treated as “{level}”</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>“{column}” yeni bir değer içeriyor, “{level}” sayıldı</translation>
    </message>
    <message>
      <source>“{column}” has a rare value, treated as “{level}”</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>“{column}” sütununda seyrek bir değer var; “{level}” sayıldı</translation>
    </message>
    <message>
      <source>“{column}” is empty</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>“{column}” boş</translation>
    </message>
    <message>
      <source>“{column}” is empty and was filled in</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>“{column}” boştu ve dolduruldu</translation>
    </message>
    <message>
      <source>“{column}” is outside the range that the model learned from</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>“{column}” modelin öğrendiği aralığın dışında</translation>
    </message>
    <message>
      <source>Every term is left out. Pick at least one.</source>
      <extracomment>gmdh_desktop/workflow/term_selection.py</extracomment>
      <translation>Bütün terimler dışarıda bırakıldı. En az birini seçin.</translation>
    </message>
    <message>
      <source>The rows cannot be put in time order by: {names}. Choose dates or numbers.</source>
      <extracomment>gmdh_desktop/workflow/time_order.py</extracomment>
      <translation>Satırlar şunlara göre zaman sırasına konamıyor: {names}. Tarih veya sayı seçin.</translation>
    </message>
  </context>
</TS>
